import type { ReactElement } from 'react';
import { badgeOf, capitalize, speciesWord, statName, wordKey, type Background } from '@/engine';
import { useRulebook } from '@/store/hooks';
import { FactList, Summary } from '@/ui/entries/Facts';
import { givingFacts, lotsText, type Fact } from '@/ui/entries/factText';
import type { DialogProps } from '../view';
import { gloss } from '../wordText';
import { ClassDialog } from './ClassDialog';
import { AddButton, EntryFrame } from './EntryFrame';
import { FeatureList } from '@/ui/choices/FeatureList';
import { Gone } from './Gone';
import { NewItemDialog } from './NewItemDialog';
import { PowerDialog } from './PowerDialog';

/** What a catalog entry is, with the way to take it. */
export function EntryDialog({ thing }: DialogProps['entry']): ReactElement {
  const rulebook = useRulebook();
  if (thing.kind === 'newItem') return <NewItemDialog spec={thing.spec} />;
  if (thing.kind === 'class') return <ClassDialog id={thing.id} />;
  if (thing.kind === 'power') return <PowerDialog id={thing.id} />;
  const word = thing.kind === 'word' ? rulebook.words.get(wordKey(thing.ability, thing.id)) : undefined;
  const entry: Background | undefined =
    word ?? rulebook[thing.kind === 'species' ? 'species' : 'backgrounds'].get(thing.id);
  if (!entry) return <Gone />;
  const facts: Fact[] = [
    ['Score', word && `${word.score}: ${gloss(word.ability, word.score, rulebook)}`],
    ['Describes', word?.band && `scores from ${word.band.from} to ${word.band.to}`],
    ...givingFacts(entry, rulebook),
    ['Kit', lotsText(entry.kits?.[0]?.items ?? [], rulebook)],
  ];
  const sort = word
    ? `A word for ${statName(word.ability, rulebook)}`
    : thing.kind === 'species'
      ? capitalize(speciesWord(rulebook))
      : 'Background';
  return (
    <EntryFrame
      name={entry.name}
      icon={entry.icon}
      sort={sort}
      badge={badgeOf(entry, rulebook)}
      footer={<AddButton thing={thing}>Choose {entry.name}</AddButton>}
    >
      <Summary>{entry.summary}</Summary>
      <FactList facts={facts} />
      <FeatureList features={entry.features ?? []} />
    </EntryFrame>
  );
}
