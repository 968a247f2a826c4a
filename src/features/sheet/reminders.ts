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

/** What to remember when rolling a skill, beyond what holds for every check of its ability. */
export function skillReminders(sheet: Sheet, stat: StatValue): string[] {
  const check = checkBehind(sheet, stat);
  const told = new Set(check && remindersFor(sheet, check.id).map(reminderText));
  return remindersFor(sheet, stat.id)
    .map(reminderText)
    .filter((text) => !told.has(text));
}

/** The reminders of several stats, each told once, with the stats that it is about or else the word for them all. */
export function remindersAcross(sheet: Sheet, stats: readonly StatValue[], all?: string): string[] {
  const found = stats.flatMap(({ id, name }) => remindersFor(sheet, id).map((one) => ({ ...one, name })));
  return [...groupBy(found, reminderText).values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const names = new Set([first, ...rest].map(({ name }) => name));
    return `${all && names.size === stats.length ? all : [...names].join(', ')}: ${first.text} (${first.source})`;
  });
}
