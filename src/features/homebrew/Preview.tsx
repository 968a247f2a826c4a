import { useState, type ReactElement } from 'react';
import { creatureSheet, describeItem, displayName, type Character, type Power, type Rulebook } from '@/engine';
import { Button } from '@/ui/Button';
import { sortText } from '@/ui/creatures/creatureText';
import { StatBlock } from '@/ui/creatures/StatBlock';
import { FactList } from '@/ui/entries/Facts';
import { givingFacts, itemFacts, spellFacts, type Fact } from '@/ui/entries/factText';
import { CharacterFigure } from '@/ui/figure/CharacterFigure';
import { typed } from '@/ui/forms/spec';
import { Hint, Section } from '@/ui/Section';
import { briefText } from '@/ui/stats/briefText';
import { Parts } from '@/ui/stats/Parts';
import { Problems } from './Problems';
import type { Made } from './proposal';
import type { Trial } from './trial';

const FIRST_LINES = 8;

/** What the catalog would say of it. */
function factsOf({ list, entry }: Made, rulebook: Rulebook): Fact[] {
  if (list === 'items') return itemFacts(describeItem({ item: typed(entry.id) }, rulebook), rulebook);
  const { spell } = entry as Partial<Power>;
  return [...(spell ? spellFacts(spell, rulebook) : []), ...givingFacts(entry, rulebook)];
}

function Outcome({ trial, made, pack }: { trial: Trial; made: Made; pack: string }): ReactElement {
  const { how, after, lines, flaws, cautions } = trial;
  const [showsAll, setShowsAll] = useState(false);
  if (flaws.some(({ severity }) => severity === 'error')) return <Problems problems={flaws} pack={pack} />;
  const creature = made.list === 'creatures' && after.rulebook.creatures.get(typed(made.entry.id));
  if (creature)
    return (
      <>
        <Hint>{sortText(creature)}, as their ally:</Hint>
        <Problems problems={[...flaws, ...cautions]} pack={pack} />
        <StatBlock creature={creature} sheet={creatureSheet(creature, after)} />
      </>
    );
  const stat = made.list === 'stats' ? after.stats.get(typed(made.entry.id).toLowerCase()) : undefined;
  return (
    <>
      <Hint>{how}:</Hint>
      {(['items', 'clothingTypes', 'modifiers', 'species'].includes(made.list) || 'appearance' in made.entry) && (
        <CharacterFigure
          character={after.character}
          rulebook={after.rulebook}
          atRest={['species', 'words'].includes(made.list)}
          className="mx-auto h-52"
        />
      )}
      <Problems problems={[...flaws, ...cautions]} pack={pack} />
      {stat && (
        <>
          <p className="flex justify-between gap-2 font-display text-lg font-bold">
            <span className="min-w-0">{stat.name}</span> <span className="font-sans">{briefText(stat)}</span>
          </p>
          <Parts stat={stat} sheet={after} />
        </>
      )}
      <ul aria-label="Changes" className="divide-y tabular-nums empty:hidden">
        {lines.slice(0, showsAll ? undefined : FIRST_LINES).map((line, index) => (
          <li key={index} className="py-1">
            {line}
          </li>
        ))}
      </ul>
      {lines.length > FIRST_LINES && (
        <Button look="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${lines.length}`}
        </Button>
      )}
      {lines.length === 0 && !stat && <p>No number changes.</p>}
      <div className="border-t pt-2 empty:hidden">
        <FactList facts={factsOf(made, after.rulebook)} />
      </div>
    </>
  );
}

interface PreviewProps {
  character: Character;
  /** The pack's id. */
  pack: string;
  /** The trial, or what the form needs before there can be one. */
  tried: { trial: Trial; made: Made } | { needs: string; trial?: undefined };
}

/** What the entry in a form would do to the open character. */
export function Preview({ character, pack, tried }: PreviewProps): ReactElement {
  return (
    <Section title={`Preview on ${displayName(character)}`} framed className="paper">
      <div className="grid grid-cols-1 gap-2">
        {tried.trial ? <Outcome {...tried} pack={pack} /> : <Hint>{tried.needs} to see what this does.</Hint>}
      </div>
    </Section>
  );
}
