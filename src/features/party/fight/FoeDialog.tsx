import { useId, useState, type ReactElement } from 'react';
import { creatureSheet, hitPointsOf, numberFrom, readStat } from '@/engine';
import { PARTY_LIMITS } from '@/files';
import { useApp } from '@/store/hooks';
import { send } from '@/store/party/sending';
import { TextField } from '@/ui/fields';
import { Hint } from '@/ui/Section';
import { AskDialog, type Answers, type Outcome } from '../AskDialog';
import { useSitting } from '../sitting';
import { rollInitiative } from './initiative';

/** Adds the game master's own foes to the order. One that the rules know brings its numbers. */
export function FoeDialog({ onClose }: { onClose: () => void }): ReactElement {
  const app = useApp();
  const { party } = useSitting();
  const list = useId();
  const [name, setName] = useState('');
  const owner = app.sheetOf(party.stash);
  const creatures = [...owner.rulebook.creatures.values()].filter(({ challenge }) => challenge !== undefined);
  const creature = creatures.find((one) => one.name.toLowerCase() === name.trim().toLowerCase());
  const sheet = creature && creatureSheet(creature, owner);
  const usual = sheet && { armorClass: readStat(sheet.scope, 'armorClass'), maxHp: hitPointsOf(sheet).max };
  function enter({ number }: Answers): Promise<Outcome> {
    const length = numberFrom(number('count') || 1, { name: 'How many', min: 1, max: PARTY_LIMITS.combatants });
    // Like foes share one roll.
    const initiative = number('initiative') || (sheet ? rollInitiative(app, sheet) : app.rollDie(20));
    const [armorClass, maxHp] = [number('armorClass') || usual?.armorClass, number('maxHp') || usual?.maxHp];
    const entrants = Array.from({ length }, () => ({ name: creature?.name ?? name, initiative, armorClass, maxHp }));
    return send(app, party.id, { type: 'enter', entrants }, { inForm: true });
  }
  return (
    <AskDialog title="Add foes" submit="Add" onSubmit={enter} onClose={onClose}>
      <TextField
        label="Name"
        list={list}
        data-autofocus
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <datalist id={list}>
        {creatures.map((one) => (
          <option key={one.id}>{one.name}</option>
        ))}
      </datalist>
      <div className="grid grid-cols-2 gap-2">
        <TextField name="count" inputMode="numeric" label="How many" placeholder="1" />
        <TextField name="initiative" label="Initiative" placeholder="Roll it" />
        <TextField
          name="armorClass"
          inputMode="numeric"
          label="Armor Class"
          placeholder={String(usual?.armorClass ?? '')}
        />
        <TextField name="maxHp" inputMode="numeric" label="Hit points" placeholder={String(usual?.maxHp ?? '')} />
      </div>
      <Hint>Only the name is needed. Players see a foe’s name and place, and none of its numbers.</Hint>
    </AskDialog>
  );
}
