import { useState, type ReactElement } from 'react';
import {
  conditionLevel,
  inspirationName,
  outlivesItem,
  type Condition,
  type Feature,
  type Move,
  type Power,
  type Sheet,
  type Starting,
} from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Select, Switch, TextField } from '@/ui/fields';
import { Icon } from '@/ui/Icon';
import { MoveForm } from '@/ui/MoveForm';
import { bestMatches } from '@/ui/search';
import { Hint, Section } from '@/ui/Section';
import { TermText } from '@/ui/terms/TermText';
import { usePaged } from '@/ui/usePaged';
import { useActor } from '../allies/acting';
import { FormField } from '../allies/ShapeParts';
import { useView } from '../context';
import { DrainForm } from './DrainForm';
import { OwnEffectForm } from './OwnEffectForm';

/** Something that can be put on a character, and the move that does it. */
interface Offer {
  entry: Feature;
  group: string;
  move: (starting: Starting & { rounds?: string }) => Move;
}

const HIGHEST_LEVEL = 9;
/** Enough for all the effects of the built-in rules. */
const PAGE = 300;
/** The titles of the forms that are about no entry. */
const OTHERS = { own: 'An effect of your own', drain: 'Drained hit points' };

function offersTo(sheet: Sheet): Offer[] {
  const { conditions, powers, items, writeIns } = sheet.rulebook;
  const putOn = (entry: Feature, group: string, what: { power: string } | { item: string }): Offer[] =>
    entry.switch ? [{ entry, group, move: (starting) => ({ type: 'addEffect', ...what, ...starting }) }] : [];
  const effects = [...powers.values()].filter(({ kind }) => kind === 'effect');
  const isSituation = ({ tags }: Feature): boolean => tags?.includes('situation') ?? false;
  return [
    ...[...conditions.values()].map((entry): Offer => ({
      entry,
      group: 'Conditions',
      move: ({ rounds, level = conditionLevel(sheet, entry.id) + 1 }) => ({
        type: 'setCondition',
        condition: entry.id,
        level: entry.levels ? Number(level) : 1,
        rounds,
      }),
    })),
    ...[...writeIns.values()].flatMap((entry) => putOn(entry, 'Your own', { power: entry.id })),
    ...effects.flatMap((entry) => (isSituation(entry) ? putOn(entry, 'Situations', { power: entry.id }) : [])),
    ...[...powers.values()]
      .filter(({ spell, onCast }) => spell && onCast?.target !== 'self')
      .sort((one, other) => one.name.localeCompare(other.name, 'en'))
      .flatMap((entry) => putOn(entry, 'Cast on you', { power: entry.id })),
    ...[...items.values()].filter(outlivesItem).flatMap((entry) => putOn(entry, 'Given to you', { item: entry.id })),
    ...effects.flatMap((entry) => (isSituation(entry) ? [] : putOn(entry, 'Aftereffects', { power: entry.id }))),
  ];
}

function OfferForm({
  offer: { entry, move },
  onDone,
  onBack,
}: {
  offer: Offer;
  onDone: () => void;
  onBack: () => void;
}): ReactElement {
  const { sheet } = useView();
  const actor = useActor();
  const [{ spell }, { levels }] = [entry as Power, entry as Condition];
  const [least, most] = spell ? [spell.level, spell.level && HIGHEST_LEVEL] : [0, levels ?? 0];
  return (
    <MoveForm
      submit="Add"
      onDone={onDone}
      actions={<Button onClick={onBack}>Back</Button>}
      move={(field) =>
        actor.move(
          move({
            level: field('level') || undefined,
            mode: field('mode') || undefined,
            creature: field('creature') || undefined,
            rounds: field('rounds').trim() || undefined,
          }),
        )
      }
    >
      <p className="whitespace-pre-line">
        <TermText>{entry.summary}</TermText>
      </p>
      {entry.modes && (
        <Select name="mode" label="Kind">
          {entry.modes.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      )}
      {entry.shape && <FormField entry={entry} />}
      {most > least && (
        <Select
          name="level"
          label={spell ? 'Cast at level' : 'Level'}
          defaultValue={spell ? least : Math.min(most, conditionLevel(sheet, entry.id) + 1)}
        >
          {Array.from({ length: most - least + 1 }, (_, step) => (
            <option key={step}>{least + step}</option>
          ))}
        </Select>
      )}
      <TextField
        name="rounds"
        inputMode="numeric"
        label="Rounds"
        hint={entry.lasts ? 'Empty for its usual time.' : 'Empty if no time ends it.'}
      />
    </MoveForm>
  );
}

function Offers({ onChoose }: { onChoose: (offer: Offer | keyof typeof OTHERS) => void }): ReactElement {
  const { dispatch } = useApp();
  const { sheet, ally } = useView();
  const [search, setSearch] = useState('');
  const offers = offersTo(sheet).filter(
    ({ entry, group }) => ally === undefined || !(entry.shape ?? group === 'Your own'),
  );
  const [found, more] = usePaged(
    bestMatches(offers, search, ({ entry }) => [entry.name]),
    PAGE,
  );
  const groups = [...new Set(found.map(({ group }) => group))];
  return (
    <div className="grid grid-cols-1 gap-3">
      <TextField
        type="search"
        label="Find an effect"
        placeholder="Poisoned, Bless, cover"
        hideLabel
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <div hidden={ally !== undefined} className="flex flex-wrap items-center justify-between gap-2">
        <Switch
          on={sheet.character.play?.inspiration ?? false}
          onChange={(on) => dispatch({ type: 'setInspiration', on })}
        >
          {inspirationName(sheet)}
        </Switch>
        <Button className="ml-auto" onClick={() => onChoose('drain')}>
          Drain
        </Button>
        <Button onClick={() => onChoose('own')}>Make your own</Button>
      </div>
      {groups.map((title) => (
        <Section key={title} title={title} level="h3">
          <div className="flex flex-wrap gap-1.5">
            {found.map(
              (offer) =>
                offer.group === title && (
                  <Button key={offer.entry.id} onClick={() => onChoose(offer)}>
                    <Icon icon={offer.entry.icon} fallback={{ icon: 'star-swirl' }} className="size-4 text-accent" />
                    {offer.entry.name}
                  </Button>
                ),
            )}
          </div>
        </Section>
      ))}
      {more}
      {found.length === 0 && <Hint>No effect has that name.{ally === undefined && ' You can make your own.'}</Hint>}
    </div>
  );
}

/** Puts on the character a condition, what someone else cast or gave, or an effect of the player's own. */
export default function AddEffectDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [chosen, setChosen] = useState<Offer | keyof typeof OTHERS>();
  const steps = { onDone: onClose, onBack: () => setChosen(undefined) };
  const title = typeof chosen === 'string' ? OTHERS[chosen] : (chosen?.entry.name ?? 'Add an effect');
  return (
    <Dialog key={title} title={title} width={chosen ? 'narrow' : 'medium'} onClose={onClose}>
      {chosen === 'own' ? (
        <OwnEffectForm {...steps} />
      ) : chosen === 'drain' ? (
        <DrainForm {...steps} />
      ) : chosen ? (
        <OfferForm offer={chosen} {...steps} />
      ) : (
        <Offers onChoose={setChosen} />
      )}
    </Dialog>
  );
}
