import {
  barredFrom,
  figure,
  groupBy,
  heldSpell,
  leftOf,
  powersOf,
  runningOf,
  type Power,
  type PowerLine,
  type Sheet,
  type Spell,
} from '@/engine';
import { castPlan, diceOfWay, waysOf } from '../acts/casting';
import { saveText, spellDicePlan } from '../acts/spellRolls';
import { gistOf, SELDOM, type RowButton, type TurnRow } from './turnRow';

/** Whether a spell is cast as part of another roll, which then offers it. */
const isRider = ({ entry }: PowerLine): boolean => entry.rolls?.some(({ cost }) => cost?.from === 'casting') ?? false;

function buttonsOf(line: PowerLine, spell: Spell, sheet: Sheet): RowButton[] {
  const { entry, casting, standing } = line;
  if (!casting || isRider(line) || (standing === 'book' && !spell.ritual)) return [];
  const isPlainAttack = spell.level === 0 && !spell.concentration;
  const cast = { verb: 'Cast', toHit: isPlainAttack ? casting.attack?.value : undefined, plan: castPlan(entry.id) };
  if (!casting.roll) return [cast];
  const running = runningOf(sheet).find(({ source }) => source.entry === entry);
  const level = running?.record.level ?? spell.level;
  const roll = { verb: 'Roll', plan: spellDicePlan({ line, spell, casting, level, isSlot: level > 0 }) };
  // What lingers for a round or two is the mark of one hit, and the next hit is another casting.
  const isOngoing = running && !running.record.received && (spell.concentration || entry.lasts?.unit !== 'rounds');
  return isOngoing ? [roll, cast] : [cast, roll];
}

/** A spell as a row. */
export function spellRow(line: PowerLine, spell: Spell, sheet: Sheet): TurnRow {
  const { key, name, entry, badge, casting } = line;
  const ways = waysOf(line, sheet);
  const way = ways.find(({ blocked }) => !blocked);
  const shown = way ?? ways[0];
  const dice = shown && diceOfWay(shown);
  const heals = spell.damageType === 'healing';
  const held = heldSpell(sheet);
  return {
    key,
    name,
    icon: entry.icon,
    badge,
    kind: 'spell',
    gist: gistOf(
      isRider(line) && 'Offered with the roll',
      spell.concentration && held && (held === entry ? 'Concentrating' : `Would end ${held.name}`),
      dice &&
        (heals
          ? `Heals ${dice}`
          : [dice, (spell.damageTypes?.length ?? 0) <= 2 && spell.damageType].filter(Boolean).join(' ')),
      casting && saveText(spell, casting)?.replace(' save', ''),
      spell.level === 0 ? !dice && 'Cantrip' : `Level ${spell.level}`,
      way?.counter && !way.isSlot && `${figure(leftOf(way.counter))} without a slot`,
      spell.range,
      spell.concentration && !held && 'Concentration',
      spell.ritual && 'Ritual',
    ),
    takes: (entry as Power).action ?? 'longer',
    buttons: buttonsOf(line, spell, sheet),
    isBlocked: !way || barredFrom(sheet, 'casting') !== undefined,
    rank: 0,
    about: line,
  };
}

/** In a fight, the usual cantrip comes first, then the strongest spells with dice, and then the rest. */
function urgencyOf({ spell, casting }: PowerLine, usual: PowerLine | undefined): number {
  if (spell === usual?.spell) return 100;
  return (casting?.roll ? 10 : 0) + (spell?.level ?? 0);
}

/** A row for each spell that is ready to be cast by itself. */
export function spellRows(sheet: Sheet): TurnRow[] {
  const lines = powersOf(sheet).filter((line) => line.spell && line.standing !== 'book' && !isRider(line));
  const cantrips = lines.filter(({ spell }) => spell?.level === 0 && spell.damageType !== undefined);
  const sizeOf = ({ casting }: PowerLine): number => casting?.roll?.sides ?? 0;
  // While casting is barred, as in a shape, spells leave the room to what can be done.
  const first = barredFrom(sheet, 'casting') ? SELDOM : 0.3;
  const [usual] = cantrips.toSorted((one, other) => sizeOf(other) - sizeOf(one));
  const rows = lines
    .toSorted((one, other) => urgencyOf(other, usual) - urgencyOf(one, usual))
    .map((line) => spellRow(line, line.spell as Spell, sheet));
  const groups = [...groupBy(rows, ({ takes }) => takes).values()];
  return groups.flatMap((same) => same.map((row, index) => ({ ...row, rank: first + 0.7 * index })));
}
