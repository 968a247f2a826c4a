import * as z from 'zod/mini';
import { CARRIED_LOOKS } from '../looks/vocabulary';
import { ABILITIES, HELD_LOOKS, LIMITS, SIZES, WORN_LOOKS } from '../vocabulary';
import { changingFields, featureFields, labelFields } from './feature';
import {
  color,
  countsAs,
  dice,
  flag,
  formula,
  id,
  line,
  maybe,
  name,
  need,
  number,
  oneOf,
  ref,
  shape,
  whileSchema,
  whole,
  type Frozen,
} from './fields';

/** A weight in pounds. */
export const weightSchema = number(0, LIMITS.pounds);
/** A price in copper pieces. */
export const priceSchema = whole(0, LIMITS.copper);

const look = oneOf([...WORN_LOOKS, ...HELD_LOOKS]);
const tags = z.array(id);

/** A part of the body that wears things. */
export const slotSchema = shape({
  ...labelFields,
  main: maybe(flag, 'Main slot', 'Drawn on the left of the figure, with all its layers.'),
});
/** A part of the body that wears things. */
export type Slot = Frozen<z.infer<typeof slotSchema>>;

/** A kind of clothing, with its place in the order of layers. */
export const clothingTypeSchema = shape({
  ...labelFields,
  slot: need(ref('slots'), 'Slot'),
  layer: need(whole(0, 1000), 'Layer', 'Higher is further out: clothes are 10, armor 20, a cloak 30.'),
  requires: maybe(z.array(ref('clothingTypes')), 'Must be worn beneath'),
  max: maybe(whole(1, 100), 'How many at once', '1 if left out.'),
  look: maybe(oneOf(WORN_LOOKS), 'Drawing', 'For items that name none of their own.'),
});
/** A kind of clothing, with its place in the order of layers. */
export type ClothingType = Frozen<z.infer<typeof clothingTypeSchema>>;

const limitFields = {
  largestSize: maybe(oneOf(SIZES), 'Largest size'),
  accepts: maybe(tags, 'Takes only', 'Tags; one match is enough.'),
  refuses: maybe(tags, 'Never takes', 'Tags; one match is enough.'),
  maxWeight: maybe(weightSchema, 'Holds (lb)'),
  maxCount: maybe(whole(0, LIMITS.quantity), 'Holds (count)'),
};

const compartmentSchema = shape({ id: need(id, 'Id'), name: need(name, 'Name'), ...limitFields });
/** A part of a container with limits of its own. */
export type Compartment = Frozen<z.infer<typeof compartmentSchema>>;

const containerSchema = shape({
  ...limitFields,
  weightless: maybe(flag, 'Weightless', 'Its contents add nothing to its weight.'),
  protects: maybe(flag, 'Protects its contents'),
  refusesAnywhere: maybe(tags, 'Never holds at any depth', 'Tags that are refused even inside another container.'),
  countsDouble: maybe(tags, 'Counts double', 'Tags that take up two of the count.'),
  compartments: maybe(z.array(compartmentSchema), 'Compartments'),
});
/** What a container takes. */
export type Container = Frozen<z.infer<typeof containerSchema>>;

const weaponSchema = shape({
  category: need(id, 'Category', 'Such as simple or martial.'),
  reach: need(oneOf(['melee', 'ranged']), 'Melee or ranged'),
  damage: need(dice, 'Damage'),
  damageType: need(id, 'Damage type'),
  versatile: maybe(dice, 'Damage in two hands'),
  properties: maybe(tags, 'Properties', 'Such as finesse, light, thrown or two-handed.'),
  range: maybe(line, 'Range', 'Normal and long, in feet, such as "20/60".'),
  ammunition: maybe(ref('items'), 'Ammunition'),
  mastery: maybe(ref('traits'), 'Mastery property'),
  natural: maybe(flag, 'Natural', 'Everyone has this attack, without owning anything.'),
});
/** What makes an item a weapon. */
export type Weapon = Frozen<z.infer<typeof weaponSchema>>;

const armorSchema = shape({
  category: need(oneOf(['light', 'medium', 'heavy', 'shield']), 'Category'),
  ac: need(whole(0, 100), 'Armor Class', "A shield's is added; any other is the base."),
  maxDex: maybe(whole(0, 100), 'Dexterity at most', 'Heavy armor ignores Dexterity.'),
  strength: maybe(whole(0, 30), 'Strength needed'),
  noisy: maybe(flag, 'Disadvantage on Stealth'),
});
/** What makes an item armor or a shield. */
export type Armor = Frozen<z.infer<typeof armorSchema>>;

/** So many of one item. */
export const lotSchema = shape({
  item: need(ref('items'), 'Item'),
  quantity: maybe(whole(1, LIMITS.quantity), 'Quantity'),
});
/** So many of one item. */
export type Lot = Frozen<z.infer<typeof lotSchema>>;

const magicFields = {
  rarity: maybe(oneOf(['common', 'uncommon', 'rare', 'very-rare', 'legendary', 'artifact']), 'Rarity'),
  attunement: maybe(flag, 'Needs attunement', 'The prerequisite, if any, says who can attune.'),
  while: maybe(whileSchema, 'Works while', 'If left out: worn for a wearable, held for anything else.'),
  curse: maybe(shape(changingFields), 'Curse', 'Counts for as long as the item is attuned, wherever it is.'),
  floats: maybe(flag, 'Floats', 'While it is switched on it counts as held, and takes no hand.'),
};

/** Anything with a weight and a place. */
export const itemSchema = shape({
  ...featureFields,
  weight: maybe(weightSchema, 'Weight (lb)'),
  priceCp: maybe(priceSchema, 'Price (cp)'),
  bundle: maybe(whole(1, 1000), 'Sold in bundles of', 'The weight and the price are for this many.'),
  size: maybe(oneOf(SIZES), 'Size', 'Small if left out.'),
  clothingType: maybe(ref('clothingTypes'), 'Worn as'),
  look: maybe(look, 'Drawing'),
  carriedLook: maybe(oneOf(CARRIED_LOOKS), 'Drawing when carried'),
  color: maybe(color, 'Color'),
  container: maybe(containerSchema, 'Container'),
  weapon: maybe(weaponSchema, 'Weapon'),
  armor: maybe(armorSchema, 'Armor'),
  tool: maybe(shape({ ability: need(oneOf(ABILITIES), 'Ability') }), 'Tool', 'It has a check of its own.'),
  unpacks: maybe(z.array(lotSchema), 'Unpacks into', 'The first container listed takes what fits.'),
  countsAs: countsAs('items'),
  ...magicFields,
});
/** Anything with a weight and a place. */
export type Item = Frozen<z.infer<typeof itemSchema>>;

/** Something added to one owned item: an enchantment, a material or a condition. */
export const modifierSchema = shape({
  ...featureFields,
  kind: need(oneOf(['enchantment', 'material', 'condition', 'cut']), 'Kind', 'An item takes one of each kind.'),
  fits: need(formula, 'Fits', 'The items it can go on, such as is("weapon") && is("melee").'),
  base: maybe(ref('items'), 'Usual item', 'With this, the catalog offers it as an item of its own.'),
  rename: maybe(line, 'Renames to', 'Such as "{item} of Warning". If left out, its name goes in front.'),
  weightFactor: maybe(number(0, 100), 'Multiplies weight by'),
  priceFactor: maybe(number(0, 1000), 'Multiplies price by'),
  priceCp: maybe(priceSchema, 'Adds to price (cp)'),
  color: maybe(color, 'Color'),
  damageType: maybe(id, 'Damage type', "In place of a weapon's own."),
  range: maybe(line, 'Range', "In place of a weapon's own."),
  waives: maybe(
    z.array(oneOf(['strength', 'noisy', 'training', 'ammunition'])),
    'Waives',
    'The drawbacks of armor, or a weapon’s need, that it removes.',
  ),
  countsAs: countsAs('modifiers'),
  ...magicFields,
});
/** Something added to one owned item: an enchantment, a material or a condition. */
export type Modifier = Frozen<z.infer<typeof modifierSchema>>;

/** A recipe for random loot. */
export const lootTableSchema = shape({
  ...labelFields,
  bases: need(z.array(ref('items')).check(z.minLength(1)), 'Items', 'List one twice to make it twice as likely.'),
  parts: maybe(
    z.array(
      shape({
        chance: maybe(number(0, 1), 'Chance', 'From 0 to 1; 1 if left out.'),
        modifiers: need(z.array(ref('modifiers')), 'One of', 'Those that do not fit the item are passed over.'),
      }),
    ),
    'Modifiers',
  ),
  hoard: maybe(
    shape({
      from: need(whole(1, LIMITS.level), 'From level'),
      to: need(whole(1, LIMITS.level), 'To level'),
      chance: maybe(number(0, 1), 'Chance', 'From 0 to 1; 1 if left out.'),
      draws: maybe(dice, 'Draws', 'Such as 1d4; 1 if left out.'),
      quantity: maybe(dice, 'Quantity', 'Of each thing drawn, such as 4d6 coins.'),
      times: maybe(whole(1, 10_000), 'Times', 'Multiplies the quantity.'),
    }),
    "Part of a party's loot",
    'It is then rolled by level on the party screen, and nowhere else.',
  ),
});
/** A recipe for random loot. */
export type LootTable = Frozen<z.infer<typeof lootTableSchema>>;

/** What items with a tag sell for. */
export const saleRateSchema = shape({
  id: need(id, 'Tag', 'The best matching rate counts; "any" serves when none matches.'),
  rate: need(number(0, 100), 'Share of the price'),
});
/** What items with a tag sell for. */
export type SaleRate = Frozen<z.infer<typeof saleRateSchema>>;
