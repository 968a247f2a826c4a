import { createContext, use, useMemo } from 'react';
import { memo, type Character, type Sheet } from '@/engine';
import type { Party } from '@/files';
import { cardOf, type Card, type Table } from '@/party';
import { useRecords, useRules } from '@/store/hooks';
import { useKeys, type Pass } from '@/store/party/keys';
import { usePresence, type Presence } from '@/store/party/presence';
import { tableOf } from '@/store/party/tables';
import { keptSheet } from '@/store/rules';

/** One member, as much as this device may see of them. */
export interface Companion {
  id: string;
  name: string;
  /** A player has only their own. */
  sheet?: Sheet;
  /** There is none while they are on their way, or in the bin. */
  card?: Card;
}

/** A member whose whole sheet is at hand. */
export type Known = Companion & { sheet: Sheet };

/** A party as this device sees it. */
export interface Sitting {
  party: Party;
  table: Table;
  members: Companion[];
  known: Known[];
  /** Whoever keeps a party on their own device is its game master. */
  isMaster: boolean;
  /** These two are for a party on a host. */
  pass?: Pass;
  presence?: Presence;
}

const keptCard = memo(cardOf);

/** Follows a party's record, its members and its host. */
export function useSittingOf(party: Party): Sitting {
  const table = useRecords(({ characters }) => tableOf(party, characters));
  const library = useRules((state) => state.library);
  const pass = useKeys(({ passes }) => (Object.hasOwn(passes, party.id) ? passes[party.id] : undefined));
  const presence = usePresence((all) => (pass ? all[party.id] : undefined));
  return useMemo(() => {
    const own = presence?.view?.seats.find(({ id }) => id === pass?.seat)?.members;
    const sheetOf = (character?: Character): Sheet | undefined => character && keptSheet(character, library(character));
    const members = party.members.map(({ id }): Companion => {
      // A player keeps the record of a character who has passed to another seat, but it no longer follows the game.
      const sheet = own?.includes(id) === false ? undefined : sheetOf(table.characters.get(id));
      const card = sheet ? keptCard(sheet) : (presence?.cards?.[id] ?? undefined);
      return { id, sheet, card, name: card?.name ?? 'A member' };
    });
    const known = members.filter((one): one is Known => one.sheet !== undefined);
    return { party, table, members, known, isMaster: pass?.seat === undefined, pass, presence };
  }, [party, table, library, pass, presence]);
}

/** Hands the party to every part of its screen. */
export const SittingContext = createContext<Sitting | undefined>(undefined);

/** The party that the screen shows. */
export const useSitting = (): Sitting => use(SittingContext) as Sitting;

/** The address of a party's screen. */
export const routeTo = (party: string): string => `/party/${encodeURIComponent(party)}`;
