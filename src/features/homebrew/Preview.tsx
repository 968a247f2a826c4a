import { useState, type ReactElement } from 'react';
import { displayName, statText, type Character } from '@/engine';
import { Button } from '@/ui/Button';
import { CharacterFigure } from '@/ui/figure/CharacterFigure';
import { typed } from '@/ui/forms/spec';
import { Hint, Section } from '@/ui/Section';
import { Parts } from '@/ui/stats/Parts';
import { Problems } from './Problems';
import type { Made } from './proposal';
import type { Trial } from './trial';

const FIRST_LINES = 8;

function Outcome({ trial, made, pack }: { trial: Trial; made: Made; pack: string }): ReactElement {
  const { how, after, lines, flaws, cautions } = trial;
  const [showsAll, setShowsAll] = useState(false);
  if (flaws.some(({ severity }) => severity === 'error')) return <Problems problems={flaws} pack={pack} />;
  const stat = made.list === 'stats' ? after.stats.get(typed(made.entry.id).toLowerCase()) : undefined;
  return (
    <>
      <Hint>{how}:</Hint>
      {['items', 'clothingTypes', 'modifiers'].includes(made.list) && (
        <CharacterFigure character={after.character} rulebook={after.rulebook} className="mx-auto h-52" />
      )}
      <Problems problems={[...flaws, ...cautions]} pack={pack} />
      {stat && (
        <>
          <p className="flex justify-between gap-2 font-display text-lg font-bold">
            <span className="min-w-0">{stat.name}</span> <span>{statText(stat)}</span>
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
    </>
  );
}

interface PreviewProps {
  character: Character;
  /** The pack's name. */
  pack: string;
  tried?: { trial: Trial; made: Made };
}

/** What the entry in a form would do to the open character. */
export function Preview({ character, pack, tried }: PreviewProps): ReactElement {
  return (
    <Section title={`Preview on ${displayName(character)}`} framed className="paper">
      <div className="grid grid-cols-1 gap-2">
        {tried ? (
          <Outcome {...tried} pack={pack} />
        ) : (
          <Hint>What this does shows here, once the form has what it needs.</Hint>
        )}
      </div>
    </Section>
  );
}
