import type { ReactElement } from 'react';
import { signed, toolChecksOf } from '@/engine';
import { Section } from '@/ui/Section';
import { toolPlan } from '../acts/tests';
import { useView } from '../context';
import { RollButton } from '../parts/RollButton';
import { StatButton, StatNumber } from '../parts/StatButton';
import { useRows } from '../parts/useRows';

/** A check for each tool that the character is trained in or carries. */
export function Tools(): ReactElement | null {
  const [checks, more] = useRows(toolChecksOf(useView().sheet));
  if (checks.length === 0) return null;
  return (
    <Section title="Tool checks" framed>
      <ul>
        {checks.map(({ tool, check, stat }) => (
          <li key={tool.id} className="flex items-center justify-end gap-x-2 border-t py-px max-[16rem]:flex-wrap">
            <StatButton stat={check} find={stat} className="min-w-0 flex-1">
              {tool.name}
            </StatButton>
            <RollButton label={`${tool.name}, ${signed(check.value)}`} plan={toolPlan(tool.id)}>
              <StatNumber stat={check} />
            </RollButton>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}
