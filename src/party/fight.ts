import { allOf, displayName, figure, LIMITS, numberFrom, Refused, type Typed } from '@/engine';
import { PARTY_LIMITS, type Combatant, type Party } from '@/files';
import type { Entrant, Handler } from './request';
import { holderAt, moved, withHolder, type Done, type Table } from './table';

type Fight = NonNullable<Party['fight']>;

const initiativeFrom = (typed: Typed): number => numberFrom(typed, { name: 'Initiative', min: -1000, max: 1000 });

const countFrom = (typed: Typed | undefined, name: string): number | undefined =>
  typed === undefined || typed === '' ? undefined : numberFrom(typed, { name, min: 1, max: LIMITS.quantity });

const nameOf = ({ characters }: Table, { id, foe }: Combatant): string =>
  displayName(foe ?? characters.get(id) ?? { name: '' });

function combatantAt({ party }: Table, id: string): Combatant {
  const found = party.fight?.order.find((one) => one.id === id);
  if (!found) throw new Refused('no-such-combatant', 'They are no longer in the fight.');
  return found;
}

const withFight = (table: Table, fight: Fight | undefined, message: string): Done => ({
  characters: table.characters,
  party: { ...table.party, fight },
  message,
});

/** The highest first. Of two with the same roll, the one who was there first stays ahead. */
const inOrder = (table: Table, order: readonly Combatant[], message: string): Done =>
  withFight(
    table,
    { round: 0, ...table.party.fight, order: order.toSorted((one, other) => other.initiative - one.initiative) },
    message,
  );

const replacing = (table: Table, next: Combatant, message: string): Done =>
  inOrder(table, table.party.fight?.order.map((one) => (one.id === next.id ? next : one)) ?? [], message);

/** Adds members and foes to the order. Foes of one name are numbered. */
export const enter: Handler<'enter'> = (table, { entrants }, { newId }) => {
  const had = table.party.fight?.order ?? [];
  const names = new Set(had.map(({ foe }) => foe?.name));
  const entered = entrants.map((entrant: Entrant): Combatant => {
    const initiative = initiativeFrom(entrant.initiative);
    if ('member' in entrant) return holderAt(table, entrant.member) && { id: entrant.member, initiative };
    const stem = entrant.name.trim().slice(0, LIMITS.name - 5);
    if (!stem) throw new Refused('no-name', 'A foe needs a name.');
    let name = stem;
    for (let count = 2; names.has(name); count++) name = `${stem} ${count}`;
    names.add(name);
    const [armorClass, maxHp] = [countFrom(entrant.armorClass, 'Armor Class'), countFrom(entrant.maxHp, 'Hit points')];
    return { id: newId(), initiative, foe: { name, armorClass, maxHp } };
  });
  if (entered.length === 0) throw new Refused('nothing-to-do', 'There is nobody to add to the fight.');
  const order = [...new Map([...had, ...entered].map((one) => [one.id, one])).values()];
  if (order.length > PARTY_LIMITS.combatants)
    throw new Refused('over-limit', `A fight can have ${PARTY_LIMITS.combatants} in it at most.`);
  const rolls = entered.map((one) => `${nameOf(table, one)} (${figure(one.initiative)})`);
  return inOrder(table, order, `Initiative: ${allOf(rolls)}.`);
};

/** Moves somebody in the order. Whose turn it is stays. */
export const setInitiative: Handler<'setInitiative'> = (table, { id, initiative: typed }) => {
  const next = { ...combatantAt(table, id), initiative: initiativeFrom(typed) };
  return replacing(table, next, `${nameOf(table, next)} now acts on ${figure(next.initiative)}.`);
};

/** A foe with no stated hit points only counts the damage. */
export const harmFoe: Handler<'harmFoe'> = (table, { id, amount: typed, heals }) => {
  const combatant = combatantAt(table, id);
  const { foe } = combatant;
  if (!foe) throw new Refused('not-a-foe', 'A member takes damage on their own sheet.');
  const amount = numberFrom(typed, { name: heals ? 'Healing' : 'Damage', min: 1, max: LIMITS.quantity });
  const { maxHp, damage: had = 0 } = foe;
  const damage = Math.max(0, Math.min(maxHp ?? LIMITS.quantity, had + (heals ? -amount : amount)));
  const now =
    maxHp === undefined ? `${figure(damage)} damage in all` : `${figure(maxHp - damage)} of ${figure(maxHp)} left`;
  const what = heals ? `regained ${figure(had - damage)}` : `took ${figure(amount)} damage`;
  return replacing(table, { ...combatant, foe: { ...foe, damage } }, `${displayName(foe)} ${what}: ${now}.`);
};

/** Whether a foe has no hit points left. */
export const isDown = ({ foe }: Combatant): boolean => foe?.maxHp !== undefined && foe.damage === foe.maxHp;

/** The next who can act. A fallen foe is passed over; a fallen member still has death saves to make. */
function advanced(fight: Fight): Fight {
  const { order, turn, round } = fight;
  const later = turn === undefined ? [] : order.slice(order.findIndex(({ id }) => id === turn) + 1);
  const next = later.find((one) => !isDown(one));
  return next
    ? { ...fight, turn: next.id }
    : { ...fight, round: round + 1, turn: (order.find((one) => !isDown(one)) ?? order[0])?.id };
}

/** A fight without somebody. If it was their turn, it is the next one's. */
export function fightWithout(fight: Fight | undefined, id: string): Fight | undefined {
  const order = fight?.order.filter((one) => one.id !== id);
  if (!fight || !order?.length) return undefined;
  const next = fight.turn === id ? advanced(fight) : fight;
  return { ...next, order, turn: next.turn === id ? order[0]?.id : next.turn };
}

/** Takes somebody out of the order. */
export const leaveFight: Handler<'leaveFight'> = (table, { id }) =>
  withFight(table, fightWithout(table.party.fight, id), `${nameOf(table, combatantAt(table, id))} left the fight.`);

/** Passes the turn on. A member's ends on their sheet too, so that their effects run down. */
export const endTurn: Handler<'endTurn'> = (table, { turn }, means) => {
  const { fight } = table.party;
  if (!fight) throw new Refused('no-fight', 'There is no fight.');
  if (fight.turn !== turn) throw new Refused('changed-since', 'That turn has ended already.');
  const ended = turn !== undefined && table.characters.has(turn) && moved(table, turn, { type: 'endTurn' }, means);
  const after = ended ? withHolder(table, turn, ended.character) : table;
  const next = advanced(fight);
  const told = ended && `${displayName(ended.character)}: ${ended.message}`;
  const round = next.round > fight.round && `Round ${figure(next.round)}.`;
  const whose = `It is ${nameOf(table, combatantAt(table, next.turn ?? ''))}’s turn.`;
  return withFight(after, next, [told, round, whose].filter(Boolean).join(' '));
};

/** Forgets the order and its foes. */
export const endFight: Handler<'endFight'> = (table) => withFight(table, undefined, 'The fight is over.');
