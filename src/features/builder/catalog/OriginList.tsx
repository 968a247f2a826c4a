import { useEffect, useRef, type ReactElement } from 'react';
import { badgeOf, capitalize, speciesWord, type Feature } from '@/engine';
import { useSheet } from '@/store/hooks';
import { Heading } from '@/ui/Section';
import { useView } from '../view';
import { CatalogRow, homebrewFirst, MakeYourOwn, ShortList } from './CatalogRow';

const ORIGINS = [
  { kind: 'species', list: 'species' },
  { kind: 'background', list: 'backgrounds' },
] as const;

/** The species and the backgrounds. */
export function OriginList(): ReactElement {
  const { character, rulebook } = useSheet();
  const backgrounds = useRef<HTMLDivElement>(null);
  const isLedOn =
    useView(({ guided }) => guided === character.id) && Boolean(character.species) && !character.background;
  useEffect(() => {
    const list = backgrounds.current;
    if (isLedOn) list?.parentElement?.scrollTo(0, list.offsetTop);
  }, [isLedOn]);
  return (
    <ShortList>
      {ORIGINS.map(({ kind, list }) => {
        const noun = kind === 'species' ? speciesWord(rulebook) : kind;
        const title = capitalize(noun);
        const entries: Feature[] = [...rulebook[list].values()];
        const listings = entries.map((entry) => ({
          key: entry.id,
          thing: { kind, id: entry.id },
          name: entry.name,
          icon: entry.icon,
          line: entry.summary ?? '',
          badge: badgeOf(entry, rulebook),
        }));
        return (
          <div key={kind} ref={kind === 'background' ? backgrounds : undefined} role="group" aria-label={title}>
            <Heading className="px-1.5 pt-2">{title}</Heading>
            {homebrewFirst(listings).map((listing) => (
              <CatalogRow wraps key={listing.key} listing={listing} chosen={character[kind] === listing.key} />
            ))}
            <MakeYourOwn list={list} noun={noun} />
          </div>
        );
      })}
    </ShortList>
  );
}
