import {
  apply,
  barredFrom,
  castingWays,
  figureValue,
  FREE,
  heldSpell,
  materialsText,
  offeredOnCasting,
  powersOf,
  targetOf,
  volleyText,
  type ActivityLine,
  type Casting,
  type CastingWay,
  type Move,
  type Power,
  type PowerLine,
  type Sheet,
  type Spell,
} from '@/engine';
import { shapingOf, summoningOf } from '../allies/choosing';
import { menuOf, type Choices, type Option, type Picker, type Plan, type Script } from './plan';
import { saveText, SPELL_DICE, spellRolls } from './spellRolls';
import { FIGURE, figureRolls, onSelfPicker, startingOf, TABLE, withAttacks, withTable } from './starting';
import { activityKey, costText, leftText } from './using';

/** One way to cast a spell, from one class, feat or item. */
export interface Way extends CastingWay {
  id: string;
  casting: Casting;
}

/** Every way in which a character can cast a spell, each once. */
export function waysOf({ castings }: PowerLine, sheet: Sheet): Way[] {
  const all = castings.flatMap((casting, index) =>
    castingWays(casting.sources, sheet).map((way) => ({ ...way, casting, id: `${index} ${way.key} ${way.level}` })),
  );
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}

/** A spell's dice when it is cast one way, such as `9d6`. */
export function diceOfWay({ casting, level, isSlot = false }: Way): string {
  const { rolls, laterRolls, shots } = casting.at(level, isSlot);
  return volleyText(shots > 1 ? laterRolls : rolls, shots);
}

function optionOf(way: Way, { castings }: PowerLine, spell: Spell): Option {
  const { label, level, isSlot, casting, blocked, id } = way;
  const from =
    castings.length > 1 && [casting.source, casting.dc && `DC ${casting.dc.value}`].filter(Boolean).join(', ');
  return {
    label: [label, !isSlot && level > spell.level && `level ${level}`, from].filter(Boolean).join(' · '),
    detail: [diceOfWay(way), leftText(way)].filter(Boolean).join(' · '),
    isBlocked: blocked !== undefined,
    choose: { way: id, isWarned: true },
  };
}

function extrasPicker(offered: ActivityLine[], on: readonly string[]): Picker[] {
  const options = offered.map((line): Option => {
    const key = activityKey(line);
    const isOn = on.includes(key);
    const extras = isOn ? on.filter((other) => other !== key) : [...on, key];
    return { label: line.name, detail: costText(line), isOn, isBlocked: !!line.blocked, choose: { extras } };
  });
  return options.length > 0 ? [{ name: 'Along with the spell', kind: 'toggles', options }] : [];
}

/** What ending one spell costs. What it leaves behind, as Haste does, can break the concentration on the next. */
function concentrationWarning(held: Power, next: Power, { moves }: Script, { character, rulebook }: Sheet): string {
  const ends = `This ends your concentration on ${held.name}.`;
  const done = held.lasts?.leaves && apply(character, { type: 'batch', moves: moves?.(new Map()) ?? [] }, rulebook);
  return done && done.ok && done.character.play?.concentration !== next.id
    ? `${ends} Its aftereffect would end ${next.name} at once too.`
    : ends;
}

function castScript(line: PowerLine, spell: Spell, sheet: Sheet, choices: Choices): Script | undefined {
  const power = line.entry as Power;
  const { name: title, casting: usual } = line;
  const barred = barredFrom(sheet, 'casting');
  if (barred) return { title, starts: [], warning: barred };
  const [source] = usual?.sources ?? [];
  if (!usual || !source) return undefined;
  const ways = waysOf(line, sheet);
  const unpaid: Way = {
    id: FREE,
    key: FREE,
    label: 'Without paying',
    amount: 0,
    level: spell.level,
    casting: usual,
    source,
  };
  const all = ways.some(({ key }) => key === FREE) ? ways : [...ways, unpaid];
  const open = ways.filter(({ blocked }) => !blocked);
  const held = spell.concentration && heldSpell(sheet);
  const isAsking = choices.way === undefined && (open.length !== 1 || Boolean(held || spell.materials));
  const way = all.find(({ id }) => id === choices.way) ?? open[0] ?? unpaid;
  const { casting, level, isSlot = false } = way;
  const { scope } = casting.at(level, isSlot);

  const target = targetOf(power);
  const heals = spell.damageType === 'healing';
  const onSelf = target === 'self' || (target === 'anyone' && (choices.onSelf ?? !(heals || power.shape)));
  const { starting, pickers } = startingOf(power, sheet, choices);
  const shaping = onSelf ? shapingOf(power, sheet, choices) : undefined;
  const summoning = summoningOf(power.onCast, way.source, scope, sheet, choices);
  const offered = offeredOnCasting(sheet, scope);
  const extras = offered.filter((one) => choices.extras?.includes(activityKey(one)));
  const dice =
    spell.rolledLater || power.onCast?.attacks
      ? {}
      : spellRolls({ line, spell, casting, level, isSlot }, sheet, choices);
  const numbers = (power.figures ?? []).filter(({ name }) => name !== power.onCast?.figure);
  const script: Script = {
    ...dice,
    title,
    isReaction: power.action === 'reaction',
    starts: isAsking ? all.map((one) => optionOf(one, line, spell)) : shaping?.starts,
    pickers: [
      ...(isAsking ? [] : menuOf('Paid with', all, way, (one) => optionOf(one, line, spell))),
      ...(target === 'anyone' ? [onSelfPicker(onSelf)] : []),
      ...(onSelf ? pickers : []),
      ...(shaping?.pickers ?? []),
      ...summoning.pickers,
      ...(dice.pickers ?? []),
      ...extrasPicker(offered, choices.extras ?? []),
    ],
    notes: [
      [saveText(spell, casting), ...numbers.map((one) => `${one.name} ${figureValue(one, scope).text}`)]
        .filter(Boolean)
        .join(' · '),
      materialsText(spell) && `Needs: ${materialsText(spell)}.`,
      ...line.notes,
      ...extras.map(({ name, activity }) => `${name}: ${activity.note ?? 'used'}.`),
      level > spell.level || isAsking ? (spell.scaling ?? '') : '',
    ].filter(Boolean),
    rolls: [
      ...(dice.rolls ?? []),
      ...(power.onCast ? figureRolls(sheet, way.source, power.onCast, scope) : []),
      ...extras.flatMap((one) =>
        figureRolls(sheet, one.source, one.activity, one.scope).map((part) => ({ ...part, key: activityKey(one) })),
      ),
    ],
    moves: (results) => [
      ...extras.map(({ source: { key }, activity }): Move => ({ type: 'use', key, activity: activity.id })),
      {
        type: 'cast',
        power: power.id,
        source: way.source.key,
        pay: way.key,
        level,
        onSelf,
        rolled: results.get(heals ? SPELL_DICE : FIGURE)?.total,
        ...starting,
        ...shaping?.starting,
        ...summoning.using(results.get(TABLE)?.total),
      },
    ],
  };
  if (isAsking && held) script.warning = concentrationWarning(held, power, script, sheet);
  return withAttacks(withTable(script, power, power.onCast), power.onCast, scope, sheet, choices);
}

/** Casting a spell. It asks first where there is a slot to pick, concentration to lose, or a costly material. */
export const castPlan =
  (id: string): Plan =>
  (sheet, choices) => {
    const line = powersOf(sheet).find(({ entry }) => entry.id === id);
    return line?.spell && castScript(line, line.spell, sheet, choices);
  };
