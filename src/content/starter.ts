import { assemble, blankCharacter, derive } from '@/engine';
import { joinPacks } from './merge';

const builtIn = joinPacks(
  import.meta.glob(
    ['./srd/{stats,rules,abilities,proficiencies}.json', './srd/classes/*.json', './haversack/{words,layers}.json'],
    {
      eager: true,
      import: 'default',
      query: '?lean',
    },
  ),
);

/** As much of the rules as the first screen needs: its numbers for a character who has only a class and words. */
export const starterRulebook = assemble({ builtIn });

// The first sheet is by far the slowest, and this file runs while the rest of the app is still on its way.
derive(blankCharacter(''), starterRulebook);
