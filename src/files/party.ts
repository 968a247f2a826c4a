import * as z from 'zod/mini';
import { LIMITS, type Character, type Frozen } from '@/engine';
import { checkCharacter } from './character';
import { checkHeader } from './header';
import { FileError, parseWith } from './json';

/** The most that one party can have of each thing. */
export const PARTY_LIMITS = { members: 24, combatants: 100, lines: 300, lineLength: 1000 } as const;

const name = z.string().check(z.minLength(1), z.maxLength(LIMITS.name));
const count = z.int().check(z.gte(0), z.lte(LIMITS.quantity));

const combatantSchema = z.object({
  /** A member's own id, or else a foe's. */
  id: name,
  initiative: z.int().check(z.gte(-1000), z.lte(1000)),
  foe: z.optional(
    z.object({ name, armorClass: z.optional(count), maxHp: z.optional(count), damage: z.optional(count) }),
  ),
});
/** One place in the initiative order. */
export type Combatant = Frozen<z.infer<typeof combatantSchema>>;

const lineSchema = z.object({
  id: name,
  at: name,
  text: z.string().check(z.maxLength(PARTY_LIMITS.lineLength)),
  /** The member who was handed something. */
  to: z.optional(name),
});
/** One roll or hand-over. */
export type PartyLine = Frozen<z.infer<typeof lineSchema>>;

/** The schema of a party, given that of its stash. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- the party's type is read from it
export const partyOf = (stash: z.ZodMiniType) =>
  z.object({
    format: z.literal('haversack-party'),
    version: z.literal(1),
    id: name,
    name,
    /** `character` is an id in the roster. In a party on a host it differs from device to device, and `id` does not. */
    members: z._default(z.array(z.object({ id: name, character: name })).check(z.maxLength(PARTY_LIMITS.members)), []),
    /** What every member is to play by. With none, each keeps their own. */
    ruleset: z.optional(name),
    stash,
    fight: z.optional(
      z.object({
        round: count,
        turn: z.optional(name),
        order: z.array(combatantSchema).check(z.maxLength(PARTY_LIMITS.combatants)),
      }),
    ),
    /** The oldest line first. */
    log: z._default(z.array(lineSchema), []),
  });

const partySchema = partyOf(z.unknown());

/**
 * Some characters who play together. The stash is a character who owns only what lies in their `stash` list, so the
 * engine's rules hold in it unchanged. Its `packs` are the table's homebrew.
 */
export type Party = Frozen<Omit<z.infer<typeof partySchema>, 'stash'>> & { readonly stash: Character };

/** Opens a party, or throws a {@link FileError} that says why not. */
export function openParty(value: unknown): Party {
  checkHeader(value, 'haversack-party', 1);
  const party = parseWith(partySchema, value);
  try {
    return { ...party, stash: checkCharacter(party.stash, () => 'stash') };
  } catch (error) {
    if (error instanceof FileError) error.message = `Its stash cannot be opened. ${error.message}`;
    throw error;
  }
}
