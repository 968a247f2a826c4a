import type { ReactElement } from 'react';
import { statOf, statText, type StatValue } from '@/engine';
import { AdjustedMark } from '@/ui/stats/AdjustedMark';
import { usePreview } from '../view';

/** What a stat would become after the drop that the pointer is over, if that differs. */
export function useComing({ id, value }: StatValue): number | undefined {
  const coming = usePreview(({ sheet }) => sheet && statOf(sheet, id).value);
  return coming === value ? undefined : coming;
}

/** A number of the live sheet. During a drag it shows what it is about to become. */
export function LiveNumber({ stat, bare }: { stat: StatValue; bare?: boolean }): ReactElement {
  const coming = useComing(stat);
  const format = bare && stat.format !== 'signed' ? 'plain' : stat.format;
  const now = statText({ value: stat.value, format });
  if (coming === undefined)
    return (
      <>
        {now}
        <AdjustedMark stat={stat} />
      </>
    );
  return (
    <span className="whitespace-nowrap">
      <span className="font-sans text-[length:max(0.6em,0.6875rem)] font-normal">{now} → </span>
      <span className="underline decoration-gold decoration-2 underline-offset-2">
        {statText({ value: coming, format })}
      </span>
    </span>
  );
}
