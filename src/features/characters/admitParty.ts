import { hash } from 'ohash';
import type { Party } from '@/files';
import type { App } from '@/store/app';
import { nameApart } from '@/store/naming';
import { isSame } from '@/store/patches/records';
import { keyOf, updateOf } from '@/store/records';

/**
 * A backup's party as it is to be stored, with the characters that came with it, or none if it is here already. A party
 * has no history to fall back on, so one that differs comes in beside the present one and never in its place.
 */
export function admitParty(app: App, arrived: Party, ids: ReadonlyMap<string, string>): Party[] {
  const members = arrived.members.map(({ id, character }) => ({ id, character: ids.get(character) ?? character }));
  const party = { ...arrived, members };
  const { parties, unreadable } = app.records.getState();
  const mine = parties.get(party.id)?.value;
  if (mine && isSame(mine, party)) return [];
  if (!mine && !unreadable.has(keyOf(updateOf(party)))) return [party];
  const id = `backup-${hash(JSON.stringify(party)).slice(0, 16)}`;
  const taken = new Set([...parties.values()].map(({ value }) => value.name));
  return parties.has(id) ? [] : [{ ...party, id, name: nameApart(party.name, 'from a backup', taken) }];
}
