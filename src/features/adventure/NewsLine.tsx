import type { ReactElement } from 'react';
import { signed } from '@/engine';
import { cx } from '@/ui/classes';
import type { News, Rolled } from './rules';

/** `Stealth 14 +3 against 12: success.` */
function rollText({ name, dice, die, bonus, dc, passed }: Rolled): string {
  const both = dice.length > 1 ? ` (rolled ${dice.join(' and ')})` : '';
  return `${name} ${die} ${signed(bonus)} against ${dc}${both}: ${passed ? 'success' : 'failure'}.`;
}

/** A line as a screen reader gets it. */
export const spokenText = ({ text, roll }: News): string => (roll ? `${rollText(roll)} ${text}` : text);

/** A d20 that shows its roll, in the color of success or failure. */
export function Die({ roll }: { roll: Rolled }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 32 32"
      className={cx('adventure-tumble size-9 shrink-0', roll.passed ? 'text-good' : 'text-bad')}
    >
      <path
        d="M16 1.5l12.6 7.2v14.6L16 30.5 3.4 23.3V8.7z"
        strokeWidth={1.5}
        className={cx('stroke-current', roll.passed ? 'fill-good-wash' : 'fill-bad-wash')}
      />
      <path d="M16 5l10.5 17.5h-21z" className="fill-none stroke-current opacity-25" />
      <text x={16} y={20.5} textAnchor="middle" className="fill-current text-[13px] font-bold">
        {roll.die}
      </text>
    </svg>
  );
}

const LOOKS: Partial<Record<News['kind'], string>> = {
  story: 'font-serif italic',
  round: 'mt-1 border-b font-display text-xs font-bold tracking-widest text-accent',
  turn: 'text-xs text-muted',
  left: 'text-muted',
  theft: 'font-semibold text-bad',
};

/** One line of news, with its die if one was rolled. */
export function NewsLine({ news: { kind, text, roll } }: { news: News }): ReactElement {
  return (
    <div className={cx('flex items-center gap-2', LOOKS[kind])}>
      {roll && <Die roll={roll} />}
      <p className="min-w-0">
        {text}
        {roll && <span className="block text-xs text-muted">{rollText(roll)}</span>}
      </p>
    </div>
  );
}
