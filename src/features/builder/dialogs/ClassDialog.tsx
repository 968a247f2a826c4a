import { useState, type ReactElement } from 'react';
import { allOf, badgeOf, LIMITS, statName, withArticle } from '@/engine';
import { useApp, useSheet } from '@/store/hooks';
import { Button, Chip } from '@/ui/Button';
import { FactList, Summary } from '@/ui/entries/Facts';
import { givingFacts } from '@/ui/entries/factText';
import { Select } from '@/ui/fields';
import { Hint } from '@/ui/Section';
import { buildNew, nextConcept } from '../character/newCharacters';
import { bestWordsText, complexityText } from '../classText';
import { place } from '../dragRules';
import { useViewActions } from '../view';
import { EntryFrame } from './EntryFrame';
import { FeatureList } from '@/ui/choices/FeatureList';
import { Gone } from './Gone';

const LEVELS = Array.from({ length: LIMITS.level }, (_, index) => index + 1);

/** A class: how it plays and what it gives, to take bare or as a whole character. */
export function ClassDialog({ id }: { id: string }): ReactElement {
  const app = useApp();
  const { closeDialog, setView } = useViewActions();
  const { character, rulebook } = useSheet();
  const own = character.classes.find((levels) => levels.class === id);
  const [level, setLevel] = useState(own?.level ?? 1);
  const entry = rulebook.classes.get(id);
  const [conceptId, setConceptId] = useState(() =>
    character.kitsTaken && own ? undefined : nextConcept(app, entry)?.id,
  );
  if (!entry) return <Gone />;
  const concept = entry.concepts?.find((one) => one.id === conceptId);
  // Scores and a kit that were chosen for another class would make a poor start, so that character is left as it is.
  const isNew = character.classes.length > 0 && !own;
  const species = isNew || !character.species ? rulebook.species.get(concept?.species ?? '') : undefined;
  const plan = { class: id, level, concept: concept?.id };
  const build = (): void => {
    if (isNew) void buildNew(app, plan);
    else if (!app.dispatch({ type: 'quickBuild', ...plan }).ok) return;
    setView({ drawerOpen: false });
    closeDialog();
  };
  const features = entry.features ?? [];
  const footer = (
    <>
      {!own && (
        <Button className="mr-auto max-md:w-full" onClick={() => place(app, { kind: 'class', id }) && closeDialog()}>
          {isNew ? `Change class to ${entry.name}` : `Be ${withArticle(entry.name)}, and choose the rest`}
        </Button>
      )}
      <Select hideLabel label="Level to build" value={level} onChange={(event) => setLevel(Number(event.target.value))}>
        {LEVELS.map((one) => (
          <option key={one} value={one}>
            Level {one}
          </option>
        ))}
      </Select>
      <Button look="primary" className="max-md:flex-1" onClick={build}>
        {isNew ? `Quick build a new ${entry.name}` : 'Quick build'}
      </Button>
    </>
  );
  return (
    <EntryFrame
      wide
      name={entry.name}
      icon={entry.icon}
      sort={['Class', complexityText(entry)].filter(Boolean).join(' · ')}
      badge={badgeOf(entry, rulebook)}
      footer={footer}
    >
      <Summary>{entry.summary}</Summary>
      {entry.concepts && (
        <div role="group" aria-label="Concept" className="flex flex-wrap items-center gap-1 rounded-xl bg-raised p-2">
          <span className="pr-1 text-xs font-semibold">Quick build as</span>
          {[...entry.concepts, undefined].map((one) => (
            <Chip key={one?.id ?? ''} pressed={one === concept} onClick={() => setConceptId(one?.id)}>
              {one?.name ?? 'Kit only'}
            </Chip>
          ))}
          <Hint aria-live="polite" className="w-full">
            {concept
              ? [species?.name, concept.summary].filter(Boolean).join(' · ')
              : 'The starting kit, with no outfit.'}
          </Hint>
        </div>
      )}
      <FactList
        facts={[
          ['Key ability', allOf((entry.keyAbilities ?? []).map((ability) => statName(ability, rulebook)))],
          ['Best words', bestWordsText(entry, rulebook)],
          ['Hit die', `d${entry.hitDie}`],
          ...givingFacts(entry.starting ?? {}, rulebook),
          ['To multiclass', entry.prerequisite?.text],
        ]}
      />
      <FeatureList features={features.filter((feature) => (feature.level ?? 1) === 1)} />
      <details>
        <summary className="min-h-tap content-center font-semibold">Later levels</summary>
        <FeatureList features={features.filter((feature) => (feature.level ?? 1) > 1)} />
      </details>
    </EntryFrame>
  );
}
