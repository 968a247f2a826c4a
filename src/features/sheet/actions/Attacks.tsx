import type { ReactElement } from 'react';
import { attacksOf, figure, remindersFor, rollText, statOf, type Attack, type Sheet } from '@/engine';
import { Section } from '@/ui/Section';
import { AdjustedMark } from '@/ui/stats/AdjustedMark';
import { useView } from '../context';
import { ItemButton } from '../gear/ItemButton';
import { Notes } from '../parts/Notes';
import { StatButton, StatNumber } from '../parts/StatButton';
import { useRows } from '../parts/useRows';
import { reminderText } from '../reminders';

/** All that can change an attack's rolls, as text. Its mastery, and what a feature offers by name, have their own. */
export function notesOn(sheet: Sheet, { id, toHit, damageBonus, mastery }: Attack): string[] {
  const told = new Set([mastery?.name, ...sheet.rollEffects.map(({ effect }) => effect.ask)]);
  return [toHit, damageBonus]
    .flatMap((stat) => remindersFor(sheet, stat.id, id))
    .filter(({ source }) => !told.has(source))
    .map(reminderText);
}

/** A weapon's bonus to hit and its damage, which open to their parts. */
export function AttackNumbers({ attack }: { attack: Attack }): ReactElement {
  const { view, weapon, toHit, damage, damageBonus, twoHanded, ammunition, stat } = attack;
  return (
    <>
      <StatButton stat={toHit} find={stat} title={`${view.name} to hit`}>
        <b>
          <StatNumber stat={toHit} />
        </b>{' '}
        to hit
      </StatButton>
      <StatButton stat={damageBonus} find={stat} title={`${view.name} damage bonus`}>
        <b>
          {rollText(damage)}
          <AdjustedMark stat={damageBonus} />
        </b>{' '}
        {weapon.damageType}
      </StatButton>
      {twoHanded && (
        <span>
          <b>{rollText(twoHanded)}</b> in two hands
        </span>
      )}
      {ammunition && (
        <span>
          <span className="text-muted">{ammunition.name}</span> <b>{figure(ammunition.count)}</b>
        </span>
      )}
    </>
  );
}

function AttackRow({ attack, shared }: { attack: Attack; shared: string[] }): ReactElement {
  const { sheet } = useView();
  const { view, weapon, properties, mastery } = attack;
  const facts = [attack.held && 'In hand', weapon.range && `${weapon.range} ft`, ...properties.map(({ name }) => name)];
  return (
    <li className="sheet-row border-t py-1.5 print:py-0.5">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <span className="w-full min-w-0 @lg:w-auto">
          <ItemButton view={view} className="font-bold not-print:text-[0.9375rem]" />{' '}
          <span className="text-xs text-muted">{facts.filter(Boolean).join(' · ')}</span>
        </span>
        <div className="flex flex-wrap items-center gap-x-4 print:gap-x-2">
          <AttackNumbers attack={attack} />
        </div>
      </div>
      {mastery && (
        <p className="text-xs">
          <b>{mastery.name}.</b> {mastery.summary}
        </p>
      )}
      <Notes notes={notesOn(sheet, attack).filter((note) => !shared.includes(note))} />
    </li>
  );
}

/** Every weapon on the character, to read. What holds for them all is told once. */
export function Attacks(): ReactElement {
  const { sheet } = useView();
  const [attacks, more] = useRows(attacksOf(sheet));
  const notes = attacks.map((attack) => notesOn(sheet, attack));
  const shared = notes[0]?.filter((note) => notes.every((list) => list.includes(note))) ?? [];
  const numbers = {
    attacksPerAction: 'Attacks per action',
    criticalHit: 'Critical from',
    unarmedDc: 'Grapple, shove DC',
  };
  return (
    <Section title="Attacks" framed className="sheet-whole">
      <ul className="not-print:@container">
        {attacks.map((attack) => (
          <AttackRow key={attack.id} attack={attack} shared={shared} />
        ))}
      </ul>
      {more}
      <Notes notes={shared} />
      <div className="flex flex-wrap gap-x-4 border-t pt-0.5 text-xs text-muted print:gap-x-2">
        {Object.entries(numbers)
          .filter(([id]) => sheet.stats.has(id.toLowerCase()))
          .map(([id, label]) => (
            <StatButton key={id} stat={statOf(sheet, id)}>
              {label}{' '}
              <b className="text-ink">
                <StatNumber stat={statOf(sheet, id)} />
              </b>
            </StatButton>
          ))}
      </div>
    </Section>
  );
}
