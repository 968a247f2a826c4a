// What a form fills in by itself as other fields change.
import { tidyId, WORN_LOOKS, type Rulebook } from '@/engine';
import { isRecord } from '@/files';
import { layerOver } from '@/ui/forms/layers';
import { sentenceFor } from '@/ui/forms/sentences';
import { listed, typed, type Draft } from '@/ui/forms/spec';

const lookFor = (name: unknown): string | undefined =>
  WORN_LOOKS.find((look) => tidyId(typed(name)).split('-').includes(look));

/** A "Silk tabard" is drawn as a tabard until another drawing is chosen, and it moves out over what must be beneath it. */
export function adaptClothing(now: Draft, before: Draft, rulebook: Rulebook): Draft {
  const follows = now.name !== before.name && now.id === undefined && now.look === lookFor(before.name);
  const isMoved = now.requires !== before.requires || now.slot !== before.slot;
  const least = isMoved ? layerOver(listed(now.requires), typed(now.slot), rulebook, typed(now.id)) : undefined;
  const isTooLow = least !== undefined && !(Number.parseFloat(typed(now.layer)) >= least);
  return { ...now, ...(follows && { look: lookFor(now.name) }), ...(isTooLow && { layer: least }) };
}

/** The clothing type that a name ends in, or ends in before an "of": a "Ring of the Ox" is a ring, and a "Ring case" is not. */
function typeFor(name: unknown, { clothingTypes }: Rulebook): string | undefined {
  const [head = ''] = tidyId(typed(name)).split('-of-');
  return [...clothingTypes.values()].find((type) => `-${head}`.endsWith(`-${tidyId(type.name)}`))?.id;
}

/** A new item is worn as its name suggests, until that is chosen by hand. */
export function adaptItem(now: Draft, before: Draft, rulebook: Rulebook): Draft {
  const follows =
    now.name !== before.name && now.id === undefined && now.clothingType === typeFor(before.name, rulebook);
  return follows ? { ...now, clothingType: typeFor(now.name, rulebook) } : now;
}

const castingTimeOf = ({ spell }: Draft): string => (isRecord(spell) ? typed(spell.castingTime) : '');

/** A spell's casting time also says which of a turn's actions it is listed under, and how long it lasts is its duration. */
export function adaptSpell(now: Draft, before: Draft, rulebook: Rulebook): Draft {
  const durationOf = ({ lasts }: Draft): string | undefined =>
    isRecord(lasts) ? sentenceFor('lasts', { unit: lasts.unit, amount: lasts.amount }, { rulebook }) : undefined;
  const { spell } = now;
  if (
    now.lasts !== before.lasts &&
    isRecord(spell) &&
    [undefined, durationOf(before)].includes(spell.duration as string)
  )
    return { ...now, spell: { ...spell, duration: durationOf(now) } };
  if (castingTimeOf(now) === castingTimeOf(before)) return now;
  return { ...now, action: /\b(bonus|reaction|action)\b/.exec(castingTimeOf(now).toLowerCase())?.[0] };
}

/** Choosing a stat brings up its formula as it stands. */
export const adaptFormula = (now: Draft, before: Draft, { stats }: Rulebook): Draft =>
  now.id === before.id ? now : { ...now, formula: stats.get(typed(now.id).toLowerCase())?.formula };
