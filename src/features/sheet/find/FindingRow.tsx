import { useState, type ReactElement } from 'react';
import { badgeOf, creatureSheet, type Feature, type StatValue } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { StatBlock } from '@/ui/creatures/StatBlock';
import { AboutItem, FactList, Summary } from '@/ui/entries/Facts';
import { givingFacts, spellFacts } from '@/ui/entries/factText';
import { Icon } from '@/ui/Icon';
import { Tag } from '@/ui/Tag';
import { TermText } from '@/ui/terms/TermText';
import { RowView } from '../actions/RowView';
import { basicPlan } from '../acts/basic';
import { begin } from '../acts/performing';
import { useView } from '../context';
import { StatButton, StatNumber, StatRoll } from '../parts/StatButton';
import type { Finding } from './findings';

const ROLLED = /^(skill|save|check)\.|^initiative$/;

function StatFinding({ stat, sort }: { stat: StatValue; sort: string }): ReactElement {
  const isRolled = ROLLED.test(stat.id) && stat.id !== 'save.death';
  return (
    <li className="flex items-center gap-2 py-1 pr-2 pl-2.5">
      <StatButton
        stat={stat}
        bare
        className="group flex min-h-11 min-w-0 flex-1 items-center gap-2.5 rounded-lg text-left"
      >
        <Picture icon="abacus" />
        <Title name={stat.name} sort={sort} />
        {!isRolled && (
          <b className="ml-auto pr-1.5 tabular-nums">
            <StatNumber stat={stat} />
          </b>
        )}
      </StatButton>
      {isRolled && <StatRoll stat={stat} />}
    </li>
  );
}

function Picture({ icon }: { icon?: string }): ReactElement {
  return (
    <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-raised">
      <Icon icon={icon} fallback={{ icon: 'open-book' }} className="size-6" />
    </span>
  );
}

function Title({ name, sort, badge }: { name: string; sort: string; badge?: string }): ReactElement {
  return (
    <span className="min-w-0 leading-tight">
      <b className="text-[0.9375rem] font-semibold group-hover:text-accent">{name}</b> <Tag tone="magic">{badge}</Tag>{' '}
      <span className="block truncate text-xs text-muted">{sort}</span>
    </span>
  );
}

function Meaning({ finding }: { finding: Finding }): ReactElement {
  const app = useApp();
  const { sheet } = useView();
  const { rulebook } = sheet;
  switch (finding.is) {
    case 'term':
      return (
        <>
          <p className="leading-relaxed whitespace-pre-line">
            <TermText except={finding.term}>{finding.term.summary}</TermText>
          </p>
          {finding.term.action && (
            <Button className="justify-self-start" onClick={() => begin(app, basicPlan(finding.term))}>
              Take this action
            </Button>
          )}
        </>
      );
    case 'item':
      return <AboutItem view={finding.view} rulebook={rulebook} note={finding.note} />;
    case 'creature':
      return (
        <>
          <Summary>{finding.creature.summary}</Summary>
          <StatBlock creature={finding.creature} sheet={creatureSheet(finding.creature, sheet)} />
        </>
      );
    case 'entry': {
      const { spell, summary, card, features = [] } = finding.entry;
      const named = features.flatMap(({ name, hidden }) => (hidden ? [] : name));
      return (
        <>
          <Summary>{summary}</Summary>
          <FactList
            facts={[
              ...(spell ? spellFacts(spell, rulebook) : []),
              ...givingFacts(finding.entry, rulebook),
              ['Features', [...new Set(named)].join(', ')],
              ['Card', card],
            ]}
          />
        </>
      );
    }
    default:
      return <p className="whitespace-pre-line">{finding.text}</p>;
  }
}

/** One result. What the character can do has its button, and anything opens to its text. */
export function FindingRow({ finding, startsOpen }: { finding: Finding; startsOpen: boolean }): ReactElement {
  const { rulebook } = useView().sheet;
  const [isOpen, setOpen] = useState(startsOpen);
  const { name, sort, icon, entry } = finding;
  if (finding.is === 'row') return <RowView row={finding.row} startsOpen={startsOpen} />;
  if (finding.is === 'stat') return <StatFinding stat={finding.stat} sort={sort} />;
  const badge = badgeOf((finding.is === 'term' ? finding.term : (entry ?? {})) as Feature, rulebook);
  return (
    <li>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className="group flex min-h-13 w-full items-center gap-2.5 rounded-lg px-2.5 py-1 text-left"
      >
        <Picture icon={icon} />
        <Title {...{ name, sort, badge }} />
      </button>
      {isOpen && (
        <div className="grid grid-cols-1 gap-2 px-3 pb-2.5">
          <Meaning finding={finding} />
        </div>
      )}
    </li>
  );
}
