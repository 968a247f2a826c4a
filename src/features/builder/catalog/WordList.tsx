import { useMemo, type ReactElement } from 'react';
import {
  ABILITIES,
  badgeOf,
  firstClass,
  hasBudget,
  innateOf,
  statName,
  withArticle,
  wordsFor,
  wordsThatSuit,
  type Ability,
  type CharacterClass,
  type Rulebook,
  type Word,
} from '@/engine';
import { useSheet } from '@/store/hooks';
import { Heading } from '@/ui/Section';
import { useView } from '../view';
import { costText, gloss } from '../wordText';
import { CatalogRow, homebrewFirst, MakeYourOwn, ShortList, type Listing } from './CatalogRow';
import { FitChip } from './FitChip';

interface Group {
  ability: Ability;
  listings: Listing[];
  badge: Listing['badge'];
}

function groupsOf(rulebook: Rulebook, entry: CharacterClass | undefined, isBought: boolean): Group[] {
  const { best, good } = wordsThatSuit(entry, rulebook);
  const listingOf = (word: Word): Listing => {
    const { id, ability, name, icon, score } = word;
    const fit = best.includes(word) ? 'Best' : good.includes(word) && 'Good';
    return {
      key: id,
      thing: { kind: 'word', ability, id },
      name,
      icon,
      line: `${score}: ${gloss(ability, score, rulebook)}`,
      aside: isBought ? costText(ability, score, rulebook) : undefined,
      advice: entry && fit ? `${fit} for ${withArticle(entry.name)}` : undefined,
      badge: badgeOf(word, rulebook),
    };
  };
  return homebrewFirst(
    ABILITIES.map((ability) => {
      const listings = wordsFor(ability, rulebook)
        .toSorted((one, other) => other.score - one.score)
        .map(listingOf);
      return { ability, listings, badge: listings.find(({ badge }) => badge)?.badge };
    }),
  );
}

/** The words for each ability, the highest first, with their cost and how they suit the class. */
export function WordList(): ReactElement {
  const { character, rulebook } = useSheet();
  const fit = useView((view) => view.fit);
  const [entry, isBought] = [firstClass(character, rulebook), hasBudget(character, rulebook)];
  const groups = useMemo(() => groupsOf(rulebook, entry, isBought), [rulebook, entry, isBought]);
  const only = fit && 'ability' in fit ? fit.ability : undefined;
  return (
    <ShortList>
      <div className="flex flex-wrap items-center justify-between gap-1 px-1 pt-1">
        {fit && <FitChip fit={fit} />}
        <MakeYourOwn list="words" noun="word" />
      </div>
      {groups.map(
        ({ ability, listings }) =>
          (only ?? ability) === ability && (
            <div key={ability} role="group" aria-label={`${statName(ability, rulebook)} words`}>
              <Heading className="px-1.5 pt-2">{statName(ability, rulebook)}</Heading>
              {listings.map((listing) => (
                <CatalogRow
                  key={listing.key}
                  listing={listing}
                  chosen={innateOf(character, ability, rulebook).word?.id === listing.key}
                />
              ))}
            </div>
          ),
      )}
    </ShortList>
  );
}
