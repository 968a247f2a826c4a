import { useState, type ReactElement } from 'react';
import { castingAbilities, groupBy, powersOf, slotsOf, slotWays, statOf, type PowerLine, type Sheet } from '@/engine';
import { TextField } from '@/ui/fields';
import { matcher } from '@/ui/search';
import { Hint, Section } from '@/ui/Section';
import { Rows } from '../actions/RowView';
import { spellRow } from '../actions/spellRows';
import { useView } from '../context';
import { Notes } from '../parts/Notes';
import { StatButton, StatNumber, StatRoll } from '../parts/StatButton';
import { Tracker } from '../parts/Tracker';
import { useRows } from '../parts/useRows';
import { SpellChanges } from '../prepare/Prepare';
import { remindersAcross } from '../reminders';
import { SpellRow } from './SpellRow';

/** Whether a character has anything to do with spells. */
export const hasSpells = (sheet: Sheet): boolean =>
  slotsOf(sheet).length > 0 || powersOf(sheet).some(({ spell }) => spell);

/** The save DC and attack bonus of each casting ability. */
function CastingNumbers(): ReactElement[] {
  const { sheet } = useView();
  return castingAbilities(sheet).map((ability) => {
    const [dc, attack] = [statOf(sheet, `spellDc.${ability}`), statOf(sheet, `spellAttack.${ability}`)];
    return (
      <div key={ability}>
        <div className="flex flex-wrap items-center gap-x-4 print:gap-x-2">
          <b>{statOf(sheet, ability).name}</b>
          <StatButton stat={dc}>
            Save DC{' '}
            <b>
              <StatNumber stat={dc} />
            </b>
          </StatButton>
          <span className="sheet-fact">
            <StatButton stat={attack}>Attack</StatButton> <StatRoll stat={attack} />
          </span>
        </div>
        <Notes notes={remindersAcross(sheet, [dc, attack])} />
      </div>
    );
  });
}

/** For a document: those numbers, and the slots. */
export function Spellcasting(): ReactElement | null {
  const { sheet } = useView();
  const [abilities, slots] = [castingAbilities(sheet), slotWays(sheet)];
  if (abilities.length + slots.length === 0) return null;
  return (
    <Section title="Spellcasting" framed className="sheet-whole" aside={slots.length > 0 && 'Tick a slot when spent'}>
      <CastingNumbers />
      <ul className="flex flex-wrap gap-x-5 print:mt-1 print:grid print:grid-cols-2 print:gap-x-1 print:gap-y-0.5">
        {slots.map(({ counter, level }) => (
          <li key={counter.key} className="flex items-center gap-1">
            <StatButton stat={statOf(sheet, counter.key)} className="whitespace-nowrap">
              {counter.rest === 'short' ? 'Pact, level' : 'Level'} {level}
              {statOf(sheet, counter.key).adjusted && '*'}
            </StatButton>
            <Tracker counter={counter} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function groupTitle({ spell, standing }: PowerLine): string {
  if (standing === 'book') return 'In the book, not prepared';
  return spell?.level ? `Level ${spell.level} spells` : 'Cantrips';
}

/** A character's spells under their headings, with the unprepared ones last. */
const byLevel = (lines: readonly PowerLine[]): [string, PowerLine[]][] => [
  ...groupBy(
    lines.toSorted((one, other) => Number(one.standing === 'book') - Number(other.standing === 'book')),
    groupTitle,
  ),
];

const spellsOf = (sheet: Sheet): PowerLine[] => powersOf(sheet).filter(({ spell }) => spell);

/** For a document: every spell, with its whole text. */
export function SpellLists(): ReactElement {
  const [lines, more] = useRows(spellsOf(useView().sheet));
  return (
    <>
      {byLevel(lines).map(([title, group]) => (
        <Section key={title} title={title} framed>
          <ul>{group.map((line) => line.spell && <SpellRow key={line.key} line={line} spell={line.spell} />)}</ul>
        </Section>
      ))}
      {more}
    </>
  );
}

const MOST_UNSEARCHED = 8;

/** Every spell by level, one row each. */
export function Spells(): ReactElement {
  const { sheet } = useView();
  const [search, setSearch] = useState('');
  const all = spellsOf(sheet);
  const matches = matcher(search);
  const lines = all.filter(({ name, entry, spell }) =>
    matches([name, entry.summary, spell?.school, spell?.ritual && 'ritual'].filter(Boolean).join(' ')),
  );
  return (
    <>
      <div className="flex flex-wrap items-center justify-end gap-2">
        {(all.length > MOST_UNSEARCHED || search !== '') && (
          <TextField
            type="search"
            label="Find a spell"
            placeholder="Find a spell"
            hideLabel
            className="flex-1 basis-32"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
        <SpellChanges />
      </div>
      <CastingNumbers />
      {byLevel(lines).map(([title, group]) => (
        <Section key={title} title={title} className="sheet-group">
          <Rows rows={group.flatMap((line) => (line.spell ? spellRow(line, line.spell, sheet) : []))} />
        </Section>
      ))}
      {lines.length === 0 && <Hint>{search ? 'No spell of yours matches that.' : 'No spells are chosen yet.'}</Hint>}
    </>
  );
}
