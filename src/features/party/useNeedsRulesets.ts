import { DEFAULT_RULESET } from '@/engine';
import type { Party } from '@/files';
import { useRecords } from '@/store/hooks';
import { tableOf } from '@/store/party/tables';

/** Whether a party's stash or any of its members plays by a ruleset that has to be fetched. */
export const useNeedsRulesets = (party: Party | undefined): boolean =>
  useRecords(
    ({ characters }) =>
      party !== undefined &&
      [party.stash, ...tableOf(party, characters).characters.values()].some(
        ({ ruleset }) => ruleset !== DEFAULT_RULESET,
      ),
  );
