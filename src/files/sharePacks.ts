import type { Character } from '@/engine';

/**
 * Gives characters who have equal packs the very same list. A rulebook is assembled once for each list, so a table
 * that plays by one set of house rules then costs one rulebook, not one each.
 */
export function packSharer(): (character: Character) => Character {
  const lists = new Map<string, Character['packs']>();
  return (character) => {
    if (!character.packs?.length) return character;
    const text = JSON.stringify(character.packs);
    if (!lists.has(text)) lists.set(text, character.packs);
    return { ...character, packs: lists.get(text) };
  };
}
