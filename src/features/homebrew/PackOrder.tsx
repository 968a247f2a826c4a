import type { ReactElement } from 'react';
import { allOf, displayName, figure, nounOf, type Clash, type Rulebook } from '@/engine';
import { useApp, useCharacter, useRulebook } from '@/store/hooks';
import { IconButton } from '@/ui/Button';
import { Heading, Hint, Section } from '@/ui/Section';
import { nameOf } from '@/ui/packs/packs';
import { reorder } from './actions';

const MOST_CLASHES = 30;

function ClashLine({ clash: { list, id, packs }, rulebook }: { clash: Clash; rulebook: Rulebook }): ReactElement {
  const winner = packs.at(-1);
  const entry = (winner?.[list] as { id: string }[] | undefined)?.find((one) => one.id === id) ?? { id };
  const losers = packs
    .slice(0, -1)
    .map((pack) => (rulebook.packSet.builtIn.includes(pack) ? 'the built-in one' : pack.name));
  return (
    <li className="py-1">
      <span className="font-medium">{nameOf(list, entry, rulebook)}</span>{' '}
      <span className="text-xs text-muted">{nounOf(list)}</span>
      <span className="block text-xs">
        {winner?.name} wins over {allOf([...new Set(losers)])}.
      </span>
    </li>
  );
}

/** The open character's packs in order, and which wins where two define the same thing. */
export function PackOrder(): ReactElement | null {
  const app = useApp();
  const character = useCharacter();
  const rulebook = useRulebook();
  const { packs = [] } = character;
  const homebrewIn = (clash: Clash): number =>
    clash.packs.filter((pack) => !rulebook.packSet.builtIn.includes(pack)).length;
  const clashes = rulebook.clashes.filter(homebrewIn).sort((one, other) => homebrewIn(other) - homebrewIn(one));
  if (packs.length === 0) return null;
  return (
    <Section title={`On for ${displayName(character)}`} framed>
      <ol>
        {packs.map((pack, at) => (
          <li key={pack.id} className="flex min-h-tap items-center gap-1">
            <span className="min-w-0 flex-1">
              <span className="text-muted tabular-nums">{at + 1}.</span> {pack.name}
            </span>
            {packs.length > 1 && (
              <>
                <IconButton
                  glyph="up"
                  label={`Move ${pack.name} earlier`}
                  data-focus={`up ${pack.id}`}
                  aria-disabled={at === 0}
                  onClick={() => reorder(app, character, at, -1)}
                />
                <IconButton
                  glyph="down"
                  label={`Move ${pack.name} later`}
                  data-focus={`down ${pack.id}`}
                  aria-disabled={at === packs.length - 1}
                  onClick={() => reorder(app, character, at, 1)}
                />
              </>
            )}
          </li>
        ))}
      </ol>
      {packs.length > 1 && <Hint>Where two packs define the same thing, the later one wins.</Hint>}
      {clashes.length > 0 && (
        <>
          <Heading as="h3" className="mt-3">
            Clashes
          </Heading>
          <ul className="divide-y">
            {clashes.slice(0, MOST_CLASHES).map((clash, index) => (
              <ClashLine key={index} clash={clash} rulebook={rulebook} />
            ))}
          </ul>
          {clashes.length > MOST_CLASHES && <Hint>and {figure(clashes.length - MOST_CLASHES)} more</Hint>}
        </>
      )}
    </Section>
  );
}
