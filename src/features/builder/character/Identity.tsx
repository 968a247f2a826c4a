import type { ReactElement } from 'react';
import { rulesetName } from '@/content/rulesets';
import { displayName, firstClass, LIMITS, tagline, totalLevel, type Target } from '@/engine';
import { useApp, useFromSheet } from '@/store/hooks';
import { Button, IconButton } from '@/ui/Button';
import { Crest } from '@/ui/Crest';
import { useDropZone } from '@/ui/drag';
import { startWith } from '../guide/Starts';
import { useViewActions } from '../view';

/** The crest, the name, and the ways to grow or start afresh. A class or an origin can be dropped here. */
export function Identity({ isGuided }: { isGuided: boolean }): ReactElement {
  const app = useApp();
  const { openDialog, showCatalog } = useViewActions();
  const { name, heading, line, level, entry, rules } = useFromSheet(({ character, rulebook }) => ({
    name: character.name,
    heading: displayName(character),
    line: tagline(character, rulebook),
    rules: rulesetName(character.ruleset),
    level: totalLevel(character),
    entry: firstClass(character, rulebook),
  }));
  const zone = useDropZone<Target>({ target: { place: 'identity' }, label: 'Class and origin' });
  const hasClass = level > 0;
  return (
    <div ref={zone} data-testid="identity" className="flex flex-wrap items-center gap-x-3 gap-y-2 rounded-xl p-1">
      <button
        type="button"
        aria-label={hasClass ? 'Class and level' : 'Choose a class'}
        onClick={() => (hasClass ? openDialog('level', {}) : showCatalog('Class'))}
        className="rounded-full"
      >
        <Crest entry={entry} />
      </button>
      <div className="min-w-0 flex-1 basis-52">
        <h1 className="sr-only">{heading}</h1>
        <div className="flex items-center">
          <input
            aria-label="Name"
            placeholder="Name your hero"
            autoComplete="off"
            spellCheck={false}
            value={name}
            onChange={(event) => app.dispatch({ type: 'describe', name: event.target.value }, { typing: 'name' })}
            className="-ml-1 min-h-tap w-full truncate rounded-lg px-1 font-display text-xl md:text-2xl font-bold hover:bg-raised"
          />
          <IconButton glyph="die" label="Roll a name" onClick={() => startWith(app, 'nameAtRandom')} />
        </div>
        <p className="flex flex-wrap items-center gap-x-2 text-muted">
          {hasClass ? line : 'Drag a class here, or press its + button.'}{' '}
          <Button
            look="link"
            className="-mx-1 max-md:-my-3"
            aria-haspopup="dialog"
            onClick={() => openDialog('ruleset', {})}
          >
            {rules}
          </Button>
        </p>
      </div>
      {hasClass && !isGuided && (
        <div className="flex flex-wrap gap-2 max-md:w-full max-md:*:flex-1">
          <Button onClick={() => openDialog(level < LIMITS.level ? 'levelUp' : 'level', {})}>
            {level < LIMITS.level ? 'Level up' : 'Levels'}
          </Button>
          <Button onClick={() => startWith(app, 'surprise')}>Surprise me</Button>
        </div>
      )}
    </div>
  );
}
