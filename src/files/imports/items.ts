import {
  describeItem,
  idFromName,
  LIMITS,
  modifierFits,
  orNothing,
  type Effect,
  type Item,
  type ItemSpec,
  type Rulebook,
} from '@/engine';
import type { TheirItem } from './dossier';
import { featureOf, givesAnything, spellId } from './entries';
import { within } from './loose';
import { bareName, exactly, keyOf, named } from './names';
import type { Workbench } from './Workbench';

const WORN_AS: [RegExp, string][] = [
  [/\bring\b/i, 'ring'],
  [/\b(cloak|cape|mantle)\b/i, 'cloak'],
  [/\b(boots|slippers|shoes)\b/i, 'boots'],
  [/\b(amulet|necklace|periapt|pendant|medallion)\b/i, 'necklace'],
  [/\b(gloves|gauntlets)\b/i, 'gloves'],
  [/\bbracers?\b/i, 'bracers'],
  [/\bbelt\b/i, 'belt'],
  [/\b(goggles|eyes|spectacles)\b/i, 'eyewear'],
  [/\bhelm(et)?\b/i, 'helmet'],
  [/\b(hat|circlet|crown)\b/i, 'hat'],
  [/\brobes?\b/i, 'robe'],
  [/\bclothes\b/i, 'clothes'],
];

const itemNamed = ({ items }: Rulebook, name: string): Item | undefined =>
  exactly(items, name) ?? exactly(items, `${name} armor`);

/** Our enchantment on its base, for a name such as `Adamantine Ring Mail` or `Longsword, +2`. */
function enchanted(rules: Rulebook, { name, base, plus }: TheirItem): ItemSpec | undefined {
  const bonus = Number(/\+(\d)\b/.exec(name)?.[1] ?? plus ?? 0);
  const plainName = bareName(name.replace(/\+\d/, ''));
  const plain = itemNamed(rules, plainName) ?? itemNamed(rules, base ?? '');
  const keys = [name, bareName(name)].flatMap((one) => [keyOf(one), keyOf(`${one} armor`)]);
  for (const modifier of rules.modifiers.values()) {
    const item = plain?.id ?? modifier.base;
    if (modifier.kind !== 'enchantment' || !item) continue;
    const spec = { item, modifiers: [modifier.id] };
    const isBonus = modifier.id.endsWith(`-plus-${bonus}`) && itemNamed(rules, plainName) !== undefined;
    const isNamed = [modifier.name, describeItem(spec, rules).name].some((one) => keys.includes(keyOf(one)));
    if ((isBonus || isNamed) && modifierFits(modifier, describeItem({ item }, rules))) return spec;
  }
  return undefined;
}

/** Our scroll of the right level, for one that names its spell. */
function scroll(bench: Workbench, theirs: TheirItem): ItemSpec | undefined {
  const name = /^(?:spell )?scroll(?: of|:) (.+)/i.exec(theirs.name)?.[1];
  const power = name === undefined ? undefined : named(bench.rules.powers, name);
  const level = power?.spell?.level ?? Number(/^spell scroll\D{1,10}(\d)/i.exec(theirs.name)?.[1]);
  const item = bench.rules.items.get(level === 0 ? 'spell-scroll-cantrip' : `spell-scroll-level-${level}`);
  const choice = item?.choices?.[0];
  if (power && choice) bench.pick(`item:${theirs.id}/${choice.id}`, [power.id]);
  return item && { item: item.id, name: power && theirs.name };
}

function ourItem(bench: Workbench, theirs: TheirItem): ItemSpec | undefined {
  const { rules } = bench;
  const { name, base, plus, rarity } = theirs;
  const whole = itemNamed(rules, name);
  const isMagic = Boolean(plus) || theirs.needsAttunement || (rarity ?? 'common') !== 'common';
  if (whole && (whole.rarity || !(plus || (isMagic && givesAnything(theirs))))) return { item: whole.id };
  const other = scroll(bench, theirs) ?? enchanted(rules, theirs);
  if (other) return other;
  const bare = itemNamed(rules, bareName(name));
  if (bare?.rarity) return { item: bare.id, name };
  const plain = isMagic || givesAnything(theirs) ? undefined : (bare ?? itemNamed(rules, base ?? ''));
  const isSame = !theirs.weapon || theirs.weapon.damage === plain?.weapon?.damage;
  return plain && isSame ? { item: plain.id, name } : undefined;
}

function bonusEffects({ plus }: TheirItem, { weapon, armor }: Pick<Item, 'weapon' | 'armor'>): Effect[] {
  const stats = weapon ? ['attack.toHit', 'attack.damage'] : armor ? ['armorClass'] : [];
  return plus ? stats.map((stat) => ({ stat, op: 'add', value: plus })) : [];
}

function ownItem(bench: Workbench, theirs: TheirItem): ItemSpec {
  const { name, weight, rarity, container, isEquipped, needsAttunement } = theirs;
  const priceCp = theirs.priceCp === undefined ? undefined : within(theirs.priceCp, 0, LIMITS.copper);
  const found = itemNamed(bench.rules, theirs.base ?? '');
  const base = (found?.weapon ?? found?.armor) ? found : undefined;
  const weapon = theirs.weapon ? { ...base?.weapon, ...theirs.weapon } : base?.weapon;
  const armor = theirs.armor ?? base?.armor;
  // What is worn holds nothing, so a belt pouch is a pouch and no belt.
  const wornAs = container ? undefined : WORN_AS.find(([words]) => words.test(name))?.[1];
  const clothingType = armor ? (armor.category === 'shield' ? undefined : 'armor') : weapon ? undefined : wornAs;
  if (!(weapon ?? armor ?? container ?? clothingType ?? rarity) && !needsAttunement && !givesAnything(theirs)) {
    bench.writtenIn.add(name);
    return { item: idFromName(name) || 'thing', oneOff: { name, weight, priceCp }, note: theirs.text };
  }
  const written = bench.written('items', name);
  if (written && written.summary === theirs.text && !written.container === !container) return { item: written.id };
  const feature = featureOf(bench, { ...theirs, isOn: undefined }, bench.idFor('items', name));
  const item = bench.write('items', {
    ...feature,
    effects: orNothing([...(feature.effects ?? []), ...bonusEffects(theirs, { weapon, armor })]),
    countsAs: base?.id,
    icon: base?.icon,
    look: base?.look,
    size: base?.size,
    weight,
    priceCp,
    rarity,
    attunement: needsAttunement || undefined,
    // The tools let any number of such things be in use at once, and none of them takes a hand.
    while: isEquipped && !(weapon ?? armor ?? clothingType) ? 'carried' : undefined,
    clothingType,
    container,
    weapon,
    armor,
  });
  return { item };
}

/** The file may count ball bearings or feet of rope where we count bags and coils. */
function quantityOf(rules: Rulebook, spec: ItemSpec, { quantity, weight }: TheirItem): number {
  const one = describeItem(spec, rules).weight;
  return quantity >= 10 && weight && one > 8 * weight ? Math.max(1, Math.round((quantity * weight) / one)) : quantity;
}

/** An item as ours, or else as one of the player's own. */
export function specOf(bench: Workbench, theirs: TheirItem): ItemSpec {
  const found = ourItem(bench, theirs);
  const view = found && describeItem(found, bench.rules);
  const ours = view && (view.definition.container || !theirs.container) ? found : undefined;
  if (ours) bench.matched.add(describeItem({ ...ours, name: undefined }, bench.rules).name);
  // A scroll of a spell that we lack still brings the spell's text.
  if (ours) for (const spell of theirs.spells) spellId(bench, spell);
  const spec = ours ?? ownItem(bench, theirs);
  const quantity = ours ? quantityOf(bench.rules, ours, theirs) : theirs.quantity;
  return {
    ...spec,
    name: theirs.ownName ?? spec.name,
    note: [theirs.note, spec.note].filter(Boolean).join('\n\n').slice(0, LIMITS.text) || undefined,
    quantity: quantity === 1 ? undefined : quantity,
  };
}
