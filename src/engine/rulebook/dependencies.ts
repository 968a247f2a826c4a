import { append } from '../collections';
import type { Stat } from '../schema/pack';
import { allOf } from '../text';
import type { Candidate, SetAside } from './candidates';
import { statName } from './rulebook';

type Stats = ReadonlyMap<string, Stat>;

/** Looks up the keys of the stats that `save.strength` or `save.*` reaches. */
export function reachAmong(stats: Stats): (pattern: string) => readonly string[] {
  const reached = new Map<string, string[]>();
  return (pattern) => {
    let keys = reached.get(pattern);
    if (!keys) {
      const key = pattern.toLowerCase();
      if (key.endsWith('.*')) keys = [...stats.keys()].filter((other) => other.startsWith(key.slice(0, -1)));
      else keys = stats.has(key) ? [key] : [];
      reached.set(pattern, keys);
    }
    return keys;
  };
}

function unsoundReading(
  { survey }: Candidate,
  stats: Stats,
  reach: (pattern: string) => readonly string[],
): string | undefined {
  for (const { about, feeds = about, reads } of survey.readings) {
    const fed = feeds === undefined ? [] : reach(feeds);
    if (feeds !== undefined && fed.length === 0) return `there is no stat "${feeds}"`;
    for (const id of reads) {
      const read = stats.get(id.toLowerCase());
      if (!read) return `there is no stat "${id}"`;
      if (read.per && (fed.length === 0 || fed.some((key) => stats.get(key)?.per !== read.per))) {
        return `"${id}" has a value only for each ${read.per}`;
      }
    }
  }
  return undefined;
}

/** Sets aside what names a stat that is not there, and then what named those in turn. */
export function setAsideUnsound(
  standing: Candidate[],
  stats: Stats,
  hasFallback: (stat: Candidate) => boolean,
): SetAside {
  const reach = reachAmong(stats);
  const setAside: SetAside = new Map();
  for (const candidate of standing) {
    const reason = unsoundReading(candidate, stats, reach);
    if (reason) setAside.set(candidate, reason);
  }
  if (setAside.size === 0) return setAside;
  const users = new Map<string, Candidate[]>();
  for (const candidate of standing) {
    for (const { about = '', feeds = about, reads } of candidate.survey.readings) {
      for (const id of [feeds, ...reads]) append(users, id.toLowerCase(), candidate);
    }
  }
  // A Map's iterator also visits what is added on the way.
  for (const lost of setAside.keys()) {
    if (lost.list !== 'stats' || hasFallback(lost)) continue;
    for (const user of users.get(lost.key) ?? []) {
      if (!setAside.has(user)) setAside.set(user, `it needs the stat "${(lost.entry as Stat).id}", which is set aside`);
    }
  }
  return setAside;
}

interface Need {
  key: string;
  by: Candidate;
}

function needsOf(standing: Candidate[], stats: Stats): Map<string, Need[]> {
  const reach = reachAmong(stats);
  const needs = new Map<string, Need[]>();
  for (const by of standing) {
    for (const { feeds, reads } of by.survey.readings) {
      if (feeds === undefined || reads.length === 0) continue;
      for (const fed of reach(feeds)) for (const id of reads) append(needs, fed, { key: id.toLowerCase(), by });
    }
  }
  return needs;
}

/**
 * Puts each stat after all that it reads. Where formulas run in a circle, the latest entry in the circle is set aside.
 * The search keeps its own stack, since a pack can chain more stats than calls can nest.
 */
export function orderStats(standing: Candidate[], stats: Stats): { order: string[]; setAside: SetAside } {
  const needs = needsOf(standing, stats);
  const setAside: SetAside = new Map();
  const ordered = new Set<string>();
  // How many of each stat's needs are met or set aside, so that none is looked at again after backing out of a circle.
  const met = new Map<string, number>();
  for (const start of stats.keys()) {
    const path: { key: string; by?: Candidate }[] = ordered.has(start) ? [] : [{ key: start }];
    const depths = new Map([[start, 0]]);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const next = met.get(step.key) ?? 0;
      const need = needs.get(step.key)?.[next];
      const depth = need && depths.get(need.key);
      if (!need) {
        ordered.add(step.key);
        depths.delete(step.key);
        path.pop();
      } else if (ordered.has(need.key) || setAside.has(need.by)) met.set(step.key, next + 1);
      else if (depth === undefined) depths.set(need.key, path.push(need) - 1);
      else {
        const circle = path.slice(depth);
        const latest = circle.slice(1).reduce((one, { by }) => (by && by.order > one.order ? by : one), need.by);
        setAside.set(latest, circleReason(circle, stats));
        const broken = path.findIndex(({ by }) => by === latest);
        if (broken >= 0) for (const { key } of path.splice(broken)) depths.delete(key);
      }
    }
  }
  return { order: [...ordered], setAside };
}

const MOST_NAMED = 12;

function circleReason(circle: { key: string }[], stats: Stats): string {
  const names = circle.slice(0, MOST_NAMED).map(({ key }) => statName(key, { stats }));
  if (circle.length > MOST_NAMED) names.push(`${circle.length - MOST_NAMED} more`);
  return `it makes a circle of formulas, in which ${allOf(names)} ${circle.length === 1 ? 'depends on itself' : 'depend on each other'}`;
}
