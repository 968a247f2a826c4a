import type { ReactElement } from 'react';
import { askYourGm, featuresOf, groupBy, statOf, type Badge, type Sheet, type StatValue } from '@/engine';
import { Section } from '@/ui/Section';
import { Parts } from '@/ui/stats/Parts';
import { Tag } from '@/ui/Tag';
import { useView } from '../context';
import { FeatureRow } from '../features/FeatureRow';
import { StatButton, StatNumber, StatRoll } from '../parts/StatButton';
import { useRows } from '../parts/useRows';

/** The mark on a number whose formula comes from a homebrew pack. */
export const statBadge = ({ rulebook }: Sheet, { id }: StatValue): Badge | undefined =>
  rulebook.origins.get(rulebook.stats.get(id.toLowerCase()) ?? {})?.standing === 'homebrew' ? 'Homebrew' : undefined;

/** Numbers that have no place of their own, and any that a pack adds or replaces. The skills mark their own. */
const houseStats = (sheet: Sheet): StatValue[] =>
  [...sheet.rulebook.stats]
    .flatMap(([key, { per }]) => (per ? [] : statOf(sheet, key)))
    .filter((stat) => stat.group === undefined || (stat.group !== 'skills' && statBadge(sheet, stat)));

function HouseStat({ stat }: { stat: StatValue }): ReactElement {
  const { sheet } = useView();
  const summary = sheet.rulebook.stats.get(stat.id.toLowerCase())?.summary;
  return (
    <li className="sheet-row grid gap-1 border-t py-1.5 print:gap-0 print:py-0.5">
      <div className="flex items-center gap-2">
        <span className="min-w-0 flex-1">
          <StatButton stat={stat} className="font-bold">
            {stat.name}
          </StatButton>{' '}
          <Tag tone="magic">{statBadge(sheet, stat)}</Tag>
        </span>
        {stat.format === 'signed' ? (
          <StatRoll stat={stat} />
        ) : (
          <b className="text-lg tabular-nums">
            <StatNumber stat={stat} />
          </b>
        )}
      </div>
      {summary && <p className="whitespace-pre-line">{summary}</p>}
      <Parts stat={stat} sheet={sheet} />
    </li>
  );
}

/** The table's own numbers and rules, and all that a game master should hear about. */
export function HouseRules(): ReactElement {
  const { sheet } = useView();
  const [stats, moreStats] = useRows(houseStats(sheet));
  const [rules, moreRules] = useRows(featuresOf(sheet).filter(({ kind }) => kind === 'rule'));
  const beyond = [...groupBy(askYourGm(sheet), ({ badge }) => badge)];
  return (
    <>
      {stats.length + rules.length > 0 && (
        <Section title="House rules" framed>
          <ul>
            {stats.map((stat) => (
              <HouseStat key={stat.id} stat={stat} />
            ))}
            {moreStats && <li>{moreStats}</li>}
            {rules.map((line) => (
              <FeatureRow key={line.key} line={line} />
            ))}
          </ul>
          {moreRules}
        </Section>
      )}
      {beyond.length > 0 && (
        <Section title="Ask your game master" framed className="sheet-whole">
          {beyond.map(([badge, list]) => (
            <p key={badge}>
              <span className="text-muted">{badge}:</span> {list.map(({ name }) => name).join(', ')}
            </p>
          ))}
        </Section>
      )}
    </>
  );
}
