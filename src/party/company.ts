import { displayName, figure, LIMITS, orNothing, Refused } from '@/engine';
import { PARTY_LIMITS } from '@/files';
import { fightWithout } from './fight';
import type { Handler } from './request';
import { STASH } from './table';

/** A party's name as it is kept, or a refusal. */
export function partyName(typed: string): string {
  const name = typed.trim();
  if (!name) throw new Refused('no-name', 'A party needs a name.');
  if (name.length > LIMITS.name) throw new Refused('too-long', `A name can be ${LIMITS.name} characters at most.`);
  return name;
}

/** Renames the party. */
export const rename: Handler<'rename'> = ({ party, characters }, { name }) => {
  const next = { ...party, name: partyName(name) };
  return { party: next, characters, message: `The party is now called ${displayName(next)}.` };
};

/** Adds a member. An empty stash with no rules of its own takes those of the first. */
export const addMember: Handler<'addMember'> = ({ party, characters }, { member, character: id }) => {
  if (member === STASH || party.members.some((one) => one.id === member))
    throw new Refused('nothing-to-do', 'They are in the party already.');
  if (party.members.length >= PARTY_LIMITS.members)
    throw new Refused('over-limit', `A party can have ${figure(PARTY_LIMITS.members)} members at most.`);
  const character = characters.get(member);
  const isOpen = party.ruleset === undefined && party.members.length + party.stash.stash.length === 0;
  const stash = isOpen && character ? { ...party.stash, ruleset: character.ruleset } : party.stash;
  return {
    party: { ...party, stash, members: [...party.members, { id: member, character: id }] },
    characters,
    message: `${displayName(character ?? { name: '' })} joined the party.`,
  };
};

/** Takes a member out of the party. The character stays wherever they are kept. */
export const removeMember: Handler<'removeMember'> = ({ party, characters }, { member }) => {
  const members = party.members.filter(({ id }) => id !== member);
  if (members.length === party.members.length) throw new Refused('nothing-to-do', 'They have left already.');
  return {
    party: { ...party, members, fight: fightWithout(party.fight, member) },
    characters,
    message: `${displayName(characters.get(member) ?? { name: '' })} left the party.`,
  };
};

/** Sets what the table plays by. The members take it up through their own sheets. */
export const setRules: Handler<'setRules'> = ({ party, characters }, { ruleset, packs }, { library }) => {
  const stash = { ...party.stash, ruleset: ruleset ?? party.stash.ruleset, packs: orNothing(packs) };
  if (ruleset !== undefined && library({ ruleset }).ruleset !== ruleset)
    throw new Refused('unknown-entry', `There is no ruleset "${ruleset}".`);
  return { party: { ...party, ruleset, stash }, characters, message: 'The table’s rules are set.' };
};
