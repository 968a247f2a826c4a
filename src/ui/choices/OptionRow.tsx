import { useId, useState, type ReactElement } from 'react';
import {
  badgeOf,
  creatureSheet,
  type ChoiceState,
  type Creature,
  type Option,
  type Power,
  type Rulebook,
  type Subclass,
} from '@/engine';
import { useApp, useSheet } from '@/store/hooks';
import { IconButton } from '../Button';
import { cx } from '../classes';
import { sortText } from '../creatures/creatureText';
import { StatBlock } from '../creatures/StatBlock';
import { spellRank } from '../entries/entryText';
import { FactList, Summary } from '../entries/Facts';
import { givingFacts, spellFacts } from '../entries/factText';
import { Glyph } from '../Glyph';
import { Icon } from '../Icon';
import { Stepper } from '../Stepper';
import { Tag } from '../Tag';
import { FeatureList } from './FeatureList';
import { WriteInButton } from './WriteIn';

interface OptionRowProps {
  option: Option;
  state: ChoiceState;
  rulebook: Rulebook;
  isSuggested: boolean;
}

function Form({ creature }: { creature: Creature }): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-2 border-t p-2.5">
      <Summary>{creature.summary}</Summary>
      <StatBlock creature={creature} sheet={creatureSheet(creature, useSheet())} />
    </div>
  );
}

function More({ option: { entry }, rulebook }: OptionRowProps): ReactElement {
  const { spell, features = [] } = entry as Partial<Power & Subclass>;
  return (
    <div className="grid grid-cols-1 gap-2 border-t p-2.5">
      <Summary>{entry.summary}</Summary>
      <FactList facts={[...(spell ? spellFacts(spell, rulebook) : []), ...givingFacts(entry, rulebook)]} />
      <FeatureList features={features} />
      {rulebook.writeIns.get(entry.id) === entry && (
        <WriteInButton entry={entry} title={`Change ${entry.name}`}>
          Change it
        </WriteInButton>
      )}
    </div>
  );
}

/** One option of a choice: press it to pick it or take it back, or open it to read it all. */
export function OptionRow(props: OptionRowProps): ReactElement {
  const { dispatch } = useApp();
  const { option, state, rulebook, isSuggested } = props;
  const { entry, picked, most } = option;
  const { id, name, icon, summary } = entry;
  const [isOpen, setOpen] = useState(false);
  const summaryId = useId();
  const { spell } = entry as Partial<Power>;
  const creature = rulebook.creatures.get(id) === entry ? (entry as Creature) : undefined;
  const flaw = state.picks.find((pick) => pick.id === id && pick.flaw)?.flaw?.message;
  const blocked = picked === 0 ? option.blocked : undefined;
  const set = (count: number): unknown =>
    dispatch({ type: count > picked ? 'pick' : 'unpick', choice: state.key, option: id });
  const hasSummary = !isOpen && !blocked && Boolean(summary);
  const canOpen = Boolean(summary ?? creature) || rulebook.writeIns.has(id);
  return (
    <li
      className={cx(
        'rounded-xl border',
        isOpen && 'col-span-full',
        flaw ? 'border-bad' : picked > 0 ? 'border-good bg-good-wash' : blocked && 'border-dashed',
      )}
    >
      <div data-row className="flex items-center gap-1 pr-1">
        <button
          type="button"
          aria-pressed={picked > 0}
          aria-disabled={Boolean(blocked)}
          aria-describedby={hasSummary ? summaryId : undefined}
          onClick={() => set(picked > 0 ? picked - 1 : 1)}
          className={cx(
            'flex min-h-tap min-w-0 flex-1 items-center gap-2.5 rounded-xl p-2 text-left',
            blocked && 'text-muted',
          )}
        >
          <span
            className={cx(
              'grid size-5 shrink-0 place-items-center border',
              state.count === 1 ? 'rounded-full' : 'rounded',
              picked > 0 ? 'border-good bg-good text-page' : 'border-edge',
            )}
          >
            {picked > 0 && <Glyph name="check" className="size-3.5" />}
          </span>
          {icon && <Icon icon={icon} className={cx('size-6', spell && 'text-magic')} />}
          <span className="min-w-0">
            <span className="font-semibold">{name}</span>{' '}
            {spell && <span className="text-xs text-muted">{spellRank(spell)}</span>}
            {creature && <span className="text-xs text-muted">{sortText(creature)}</span>}{' '}
            <Tag>{isSuggested && !blocked && picked === 0 && 'Suggested'}</Tag>{' '}
            <Tag tone="magic">{badgeOf(entry, rulebook)}</Tag>
            {(flaw ?? blocked) && <span className={cx('block text-xs', flaw && 'text-bad')}>{flaw ?? blocked}</span>}
            {hasSummary && (
              <span id={summaryId} aria-hidden className="line-clamp-2 text-xs text-muted">
                {summary}
              </span>
            )}
          </span>
        </button>
        {most > 1 && (picked > 0 || !summary) && (
          <Stepper label={name} value={picked} min={0} max={most} onChange={set} />
        )}
        {canOpen && (
          <IconButton
            glyph={isOpen ? 'up' : 'down'}
            label={`About ${name}`}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        )}
      </div>
      {isOpen && (creature ? <Form creature={creature} /> : <More {...props} />)}
    </li>
  );
}
