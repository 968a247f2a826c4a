import { creatureSubject } from '../creatures/statBlock';
import { formula, holds } from '../formula/compile';
import { about, type Scope } from '../formula/scope';
import { entryLabels, subjectOf } from '../gear/labels';
import { memo } from '../memo';
import { answersTo, variantsIn } from '../rulebook/variants';
import type { Rulebook } from '../rulebook/rulebook';
import type { Creature } from '../schema/creature';
import type { Choice, Feature } from '../schema/feature';
import type { Subclass } from '../schema/pack';
import { casterOf } from '../sources/casting';
import { isReady, sourceName, type Asked, type Source } from '../sources/source';
import { PICK_KINDS } from './picks';

/** What is needed to judge an option. */
export interface OptionContext {
  scope: Scope;
  rulebook: Rulebook;
  /** The sources of each id. */
  holders: ReadonlyMap<string, readonly Source[]>;
}

/** The lasting sources of a trait, a feat or a power. */
export const holdersOf = (entry: Feature, { holders }: OptionContext): Source[] =>
  holders.get(entry.id)?.filter((source) => source.entry === entry && source.lasting) ?? [];

/** An entry's labels, with `by-wizard` for each class that gave it. */
export function labelsWithGivers(entry: Feature, sources: readonly Source[] | undefined): ReadonlySet<string> {
  const givers = sources?.flatMap((source) => (source.from && isReady(source) ? `by-${source.from.class}` : []));
  return givers?.length ? new Set([...entryLabels(entry), ...givers]) : entryLabels(entry);
}

/** The test of whether an entry is among a choice's options at all. */
export function offeredIn({ choice, by }: Asked, context: OptionContext): (entry: Feature) => boolean {
  const { from, options, role } = choice;
  const where = choice.where === undefined ? undefined : formula(choice.where);
  const kind = PICK_KINDS[from];
  const owner = by?.kind === 'class' ? by.entry : by?.from && { id: by.from.class };
  return (entry) => {
    if (from === 'subclasses' && !(owner && answersTo(owner, (entry as Subclass).class))) return false;
    if (options && !options.some((id) => answersTo(entry, id))) return false;
    if (!where) return true;
    if (from === 'creatures') return where.run(about(creatureSubject(entry as Creature), context.scope)) !== 0;
    const labels = role === 'mark' ? labelsWithGivers(entry, holdersOf(entry, context)) : undefined;
    return where.run(about(subjectOf(entry, kind, labels), context.scope)) !== 0;
  };
}

/** What a character lacks to take an entry, if anything. */
export const unmetNeed = ({ prerequisite }: Feature, scope: Scope): string | undefined =>
  holds(prerequisite?.if, scope) ? undefined : prerequisite?.text;

/** Whether a choice is a caster's own list of spells, whether known or prepared. */
export const isClassList = ({ role }: Choice): boolean => role === 'prepared' || role === 'known';

/** Of two picks of one entry the lesser yields: a prepared spell to one that is always ready, and that to free uses. */
const worth = (choice: Choice): number => (choice.uses ? 2 : Number(!isClassList(choice)));

const isFixed = (asked: Asked): boolean => asked.picks[0]?.fixed === true;

/** A spell from another class has that class's ability, so a class may still prepare it. */
export function isOtherCaster(other: Source, { choice, by }: Asked): boolean {
  const [theirs, ours] = [casterOf(other), casterOf({ parent: by })];
  return choice.from === 'powers' && theirs?.kind === 'class' && ours?.kind === 'class' && theirs !== ours;
}

/**
 * The source that makes picking an entry here a waste: a grant of it, or a better or earlier pick. A book can hold a
 * spell that is ready anyway, so picks for a book, or that only point at a spell, have no rivals but their own kind.
 */
export function rivalOf(entry: Feature, asked: Asked, context: OptionContext, self?: Source): Source | undefined {
  if (context.holders.get(entry.id)?.every((source) => source === self) || entry.repeatable || isFixed(asked))
    return undefined;
  // What an item holds is the item's, whatever its owner knows.
  if (asked.by?.item) return undefined;
  const sources = holdersOf(entry, context);
  const { choice } = asked;
  const onlyNotes = choice.role === 'book' || choice.role === 'mark';
  const place = self ? sources.indexOf(self) : Infinity;
  return sources.find((other, index) => {
    if (other === self || isReady(other) === onlyNotes) return false;
    if (onlyNotes) return other.pickedIn?.choice.id === choice.id && index < place;
    if (isOtherCaster(other, asked)) return false;
    if (!other.pickedIn || isFixed(other.pickedIn)) return !choice.uses || other.freeUses;
    return (worth(other.pickedIn.choice) - worth(choice) || place - index) > 0;
  });
}

/** `from Criminal`, for a source that another makes a waste. */
export const fromWhere = ({ parent }: Source): string => (parent ? ` from ${sourceName(parent)}` : '');

/** One thing that a choice offers. */
export interface Option {
  entry: Feature;
  /** How often it is picked in this choice. */
  picked: number;
  /** How often it can be. */
  most: number;
  /** Why it cannot be picked now, or again. */
  blocked?: string;
}

function judge(entry: Feature, asked: Asked, context: OptionContext): Option {
  const picked = asked.picks.filter(({ id }) => id === entry.id).length;
  const most = entry.repeatable ? (asked.choice.repeats ?? 1) : 1;
  if (picked >= most)
    return { entry, picked, most, blocked: most === 1 ? 'Already picked' : `Picked ${most} times, which is the most` };
  const need = unmetNeed(entry, context.scope);
  if (need) return { entry, picked, most, blocked: `Needs ${need}` };
  const rival = rivalOf(entry, asked, context);
  return { entry, picked, most, blocked: rival && `You already have it${fromWhere(rival)}` };
}

/** Those that a choice lists come in its order, and then whatever counts as one of them. */
function entriesFor({ from, options }: Choice, rulebook: Rulebook): Iterable<Feature> {
  const list: ReadonlyMap<string, Feature> = rulebook[from];
  return options ? new Set([...options.flatMap((id) => list.get(id) ?? []), ...variantsIn(list)]) : list.values();
}

/** Every option of a choice, those that are blocked too. */
export function* optionsOf(asked: Asked, context: OptionContext): Generator<Option> {
  const isOffered = offeredIn(asked, context);
  for (const entry of entriesFor(asked.choice, context.rulebook))
    if (isOffered(entry)) yield judge(entry, asked, context);
}

/** The option that was last found free in each choice. It nearly always still is, which spares a walk through a list. */
const lastFree = memo((_rulebook: Rulebook) => new WeakMap<Choice, Feature>());

/** Whether anything can still be picked in a choice. */
export function hasFreeOption(asked: Asked, context: OptionContext): boolean {
  const isOffered = offeredIn(asked, context);
  const isFree = (entry: Feature): boolean => isOffered(entry) && !judge(entry, asked, context).blocked;
  const hints = lastFree(context.rulebook);
  const hint = hints.get(asked.choice);
  if (hint && isFree(hint)) return true;
  for (const entry of entriesFor(asked.choice, context.rulebook)) {
    if (!isFree(entry)) continue;
    hints.set(asked.choice, entry);
    return true;
  }
  return false;
}
