import { assemble } from '@/engine';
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
