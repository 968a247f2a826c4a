import type { ReactElement } from 'react';
import { badgeOf, homesFor, nameFromId, powersOf, statText, type Power, type PowerLine } from '@/engine';
import { useApp, useSheet } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { spellRank } from '@/ui/entries/entryText';
import { FactList, Summary } from '@/ui/entries/Facts';
import { givingFacts, spellFacts, type Fact } from '@/ui/entries/factText';
import { choiceTitle, soundPicks } from '@/ui/choices/choiceText';
import { useViewActions } from '../view';
import { AddButton, EntryFrame } from './EntryFrame';
import { Gone } from './Gone';
import { WriteInButton } from '@/ui/choices/WriteIn';

const STANDINGS = {
  own: 'Added by you',
  always: 'Always ready',
  prepared: 'Prepared',
  book: 'In your book, but not prepared',
};

const ownFacts = ({ standing, origin, casting, figures, notes }: PowerLine): Fact[] => [
  ['For you', [STANDINGS[standing], origin && `from ${origin}`, ...notes].filter(Boolean).join(', ')],
  ['Your save DC', casting?.dc && statText(casting.dc)],
  ['Your attack', casting?.attack && statText(casting.attack)],
  ['Your roll', casting?.rollText],
  ...figures.map(({ name, text }): Fact => [name, text]),
];

/** A gift or a spell, whether the character has it or not. */
export function PowerDialog({ id }: { id: string }): ReactElement {
  const { dispatch } = useApp();
  const { closeDialog, openDialog } = useViewActions();
  const sheet = useSheet();
  const { rulebook } = sheet;
  const writeIn = rulebook.writeIns.get(id);
  const power = (rulebook.powers.get(id) ?? writeIn) as Power | undefined;
  if (!power) return <Gone />;
  const line = powersOf(sheet).find(({ entry }) => entry === power);
  const isReady = line && line.standing !== 'book';
  const homes = power.spell && !isReady ? homesFor(power, sheet) : [];
  const footer = (
    <>
      {writeIn && (
        <WriteInButton entry={writeIn} title={`Change ${power.name}`}>
          Change
        </WriteInButton>
      )}
      {line && (line.standing === 'own' || line.choice !== undefined) && (
        <Button onClick={() => dispatch({ type: 'losePower', power: id }).ok && closeDialog()}>
          {line.standing === 'prepared' ? 'Unprepare' : 'Remove'}
        </Button>
      )}
      {!isReady && <AddButton thing={{ kind: 'power', id }}>{line ? 'Prepare' : `Add ${power.name}`}</AddButton>}
    </>
  );
  return (
    <EntryFrame
      magic
      name={power.name}
      icon={power.icon}
      sort={power.spell ? spellRank(power.spell) : nameFromId(power.kind ?? 'power')}
      badge={badgeOf(power, rulebook)}
      footer={(!isReady || line.standing === 'own' || line.choice !== undefined) && footer}
    >
      <Summary>{power.summary}</Summary>
      <FactList
        facts={[
          ...(line ? ownFacts(line) : []),
          ...(power.spell ? spellFacts(power.spell, rulebook) : []),
          ...givingFacts(power, rulebook),
          ['Card', line?.card?.text ?? power.card],
        ]}
      />
      {homes.length > 0 && (
        <p className="text-xs text-muted">
          It can count among:{' '}
          {homes.map((state) => (
            <Button key={state.key} look="link" onClick={() => openDialog('choice', { choice: state.key })}>
              {choiceTitle(state)} ({soundPicks(state)} of {state.count})
            </Button>
          ))}
        </p>
      )}
    </EntryFrame>
  );
}
