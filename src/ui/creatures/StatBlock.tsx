import type { ReactElement } from 'react';
import {
  ABILITIES,
  attacksOf,
  featuresOf,
  hitPointsOf,
  pounds,
  signed,
  statOf,
  statsIn,
  trainingIn,
  traitsOf,
  type Creature,
  type FeatureLine,
  type Sheet,
} from '@/engine';
import { FactList } from '../entries/Facts';
import type { Fact } from '../entries/factText';
import { hitText, reachText, sensesText, speedsText } from './creatureText';

const ACTIONS = { bonus: 'Bonus Action', reaction: 'Reaction' };

/** What a creature resists, senses and speaks, and what it can carry. */
export function creatureFacts(creature: Creature, sheet: Sheet): Fact[] {
  const named = (kind: string): string =>
    traitsOf(sheet, kind)
      .map(({ name }) => name)
      .join(', ');
  const { scores, priceCp, languages } = creature;
  return [
    ['Vulnerable to', named('vulnerability')],
    ['Resists', named('resistance')],
    ['Immune to', named('immunity')],
    ['Senses', scores && sensesText(sheet)],
    ['Languages', languages],
    [
      'Carries',
      priceCp !== undefined && !creature.tags?.includes('drawn') && pounds(statOf(sheet, 'weightLimit').value),
    ],
  ];
}

/** A creature's traits and actions. An attack's text goes with the attack, and the rules for everyone are left out. */
export const ownFeatures = (sheet: Sheet): FeatureLine[] =>
  featuresOf(sheet).filter(({ key, entry }) => key.startsWith('creature:') && !('attack' in entry));

function Scores({ sheet }: { sheet: Sheet }): ReactElement {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(2.5rem,1fr))] gap-1 text-center tabular-nums">
      {ABILITIES.map((ability) => {
        const { name, value } = statOf(sheet, ability);
        return (
          <div key={ability} className="rounded-lg border py-0.5">
            <dt className="text-[0.6875rem] text-muted uppercase">{name.slice(0, 3)}</dt>
            <dd className="font-semibold whitespace-nowrap">
              {value} <span className="text-xs font-normal">{signed(statOf(sheet, `modifier.${ability}`).value)}</span>
            </dd>
            <dd className="text-[0.6875rem] text-muted">save {signed(statOf(sheet, `save.${ability}`).value)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

function Entry({ name, facts, text }: { name: string; facts: unknown[]; text?: string }): ReactElement {
  const told = facts.filter(Boolean).join(', ');
  return (
    <li className="whitespace-pre-line">
      <span className="font-semibold">{name}.</span> {told && <span className="text-muted">{told}. </span>}
      {text}
    </li>
  );
}

/** A creature's sheet, to read or to print. */
export function StatBlock({ creature, sheet }: { creature: Creature; sheet: Sheet }): ReactElement {
  const skills = statsIn(sheet, 'skills').filter(({ id }) => trainingIn(sheet, id));
  return (
    <div className="grid grid-cols-1 gap-2 text-[0.8125rem]">
      <FactList
        facts={[
          ['Armor Class', String(statOf(sheet, 'armorClass').value)],
          ['Hit points', String(hitPointsOf(sheet).max)],
          ['Speed', speedsText(sheet)],
          ['Initiative', creature.scores && signed(statOf(sheet, 'initiative').value)],
          ['Skills', skills.map(({ name, value }) => `${name} ${signed(value)}`).join(', ')],
          ...creatureFacts(creature, sheet),
        ]}
      />
      {creature.scores && <Scores sheet={sheet} />}
      <ul className="grid grid-cols-1 gap-1 empty:hidden">
        {attacksOf(sheet).map((attack) => (
          <Entry
            key={attack.id}
            name={attack.view.name + (attack.count > 1 ? ` ×${attack.count}` : '')}
            facts={[`${signed(attack.toHit.value)} to hit`, reachText(attack), hitText(attack, sheet)]}
            text={attack.view.definition.summary}
          />
        ))}
        {ownFeatures(sheet).map(({ key, name, entry, figures, counters }) => (
          <Entry
            key={key}
            name={name}
            facts={[
              entry.action && entry.action !== 'action' && ACTIONS[entry.action],
              ...figures.map((one) => `${one.name} ${one.text}`),
              ...counters.map(
                ({ max, rest, note }) => note ?? (rest === 'manual' ? `${max} in all` : `${max} per ${rest} rest`),
              ),
            ]}
            text={entry.summary}
          />
        ))}
      </ul>
    </div>
  );
}
