import { groupBy, remindersFor, statOf, type Ability, type Reminder, type Sheet, type StatValue } from '@/engine';

/** `Chain Mail: Disadvantage`. */
export const reminderText = ({ source, text }: Reminder): string => `${source}: ${text}`;

/** The ability check that a skill or Initiative is built on. */
const checkBehind = (sheet: Sheet, { parts }: StatValue): StatValue | undefined =>
  parts
    .flatMap(({ terms = [], lost }) => (lost ? [] : terms))
    .flatMap(({ stat }) => (stat === undefined ? [] : statOf(sheet, stat)))
    .find(({ group }) => group === 'checks');

/** The ability that a skill is rolled with. */
export const abilityBehind = (sheet: Sheet, stat: StatValue): Ability | undefined =>
  checkBehind(sheet, stat)?.id.split('.')[1] as Ability | undefined;

/** All that a player should remember when rolling a stat. What holds for an ability's checks holds for its skills. */
export function remindersOn(sheet: Sheet, stat: StatValue): Reminder[] {
  const check = checkBehind(sheet, stat);
  const all = [...remindersFor(sheet, stat.id, stat.subject), ...(check ? remindersFor(sheet, check.id) : [])];
  return [...new Map(all.map((one) => [reminderText(one), one])).values()];
}

/** The reminders of several stats, each told once, with the stats that it is about or else the word for them all. */
export function remindersAcross(sheet: Sheet, stats: StatValue[], all?: string): string[] {
  const found = stats.flatMap(({ id, name }) => remindersFor(sheet, id).map((one) => ({ ...one, name })));
  return [...groupBy(found, reminderText).values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const names = new Set([first, ...rest].map(({ name }) => name));
    return `${all && names.size === stats.length ? all : [...names].join(', ')}: ${first.text} (${first.source})`;
  });
}
