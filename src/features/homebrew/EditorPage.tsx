import { useMemo, useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { allOf, type PackFile } from '@/engine';
import { topicOf } from '@/store/character';
import { useApp, useCharacter, useRecords, useRules } from '@/store/hooks';
import { packsOf } from '@/store/roster';
import { cx } from '@/ui/classes';
import { useSpotlight } from '@/ui/forms/spotlight';
import { Hint } from '@/ui/Section';
import { copyIn, follows, keyOf, nameOf } from '@/ui/packs/packs';
import { giving } from './actions';
import { addressOf, HOME } from './addresses';
import { EntryEditor } from './EntryEditor';
import { everyoneKept } from './everyone';
import { KINDS, type Kind } from './kinds';
import { Missing } from './Missing';
import { defaultPack, isMadeHere, markMadeHere } from './ownPacks';
import type { Made } from './proposal';
import { reachText, revise } from './revising';
import { asItStands, taskAt } from './tasks';
import { playing } from './trial';

/** Leads from a new entry's form to those of its family. Each keeps its own draft. */
function Siblings({ kind, base }: { kind: Kind; base: string }): ReactElement | null {
  if (!kind.family) return null;
  return (
    <nav aria-label="What to make" className="mb-3 flex flex-wrap gap-1.5">
      {Object.entries<Kind>(KINDS)
        .filter(([, other]) => other.family === kind.family)
        .map(([name, other]) => (
          <Link
            key={name}
            replace
            href={`${base}/new/${name}`}
            aria-current={other === kind ? 'page' : undefined}
            className={cx(
              'flex min-h-chip items-center rounded-full border px-3 text-xs',
              other === kind ? 'border-ink bg-ink font-semibold text-page' : 'border-edge/60 hover:bg-hover',
            )}
          >
            {other.title}
          </Link>
        ))}
    </nav>
  );
}

/** A pack from a file is replaced whole by its next revision, with all that was added to it here. */
function NotYours({ pack, steps }: { pack: PackFile; steps: string[] }): ReactElement | null {
  if (isMadeHere(useApp(), pack)) return null;
  return (
    <p className="mb-3 rounded-lg bg-magic-wash px-2.5 py-1.5">
      If {pack.name} is someone else’s, their next revision will not have what you add.{' '}
      {steps[0] !== 'copy' && (
        <Link replace href={`${addressOf()}/${steps.join('/')}`} className="font-semibold underline">
          Make it in my own pack
        </Link>
      )}
    </p>
  );
}

interface EditorPageProps {
  /** With none, the entry goes in the default pack, which is turned on for the open character. */
  pack?: PackFile;
  /** The end of the address. */
  steps: string[];
  /** Whether the player came from the builder, and goes back there. */
  fromBuilder?: boolean;
}

/** One entry's form, and where it leads. */
export function EditorPage({ pack: given, steps, fromBuilder }: EditorPageProps): ReactElement {
  const app = useApp();
  const [, navigate] = useLocation();
  const character = useCharacter();
  const library = useRules((rules) => rules.library);
  const packs = useRecords(packsOf);
  const pack = useMemo(() => given ?? defaultPack(app, packs, character), [app, given, packs, character]);
  // Fixed when the form opens, so that a change from another tab cannot turn it to another entry.
  const [opened] = useState(() => {
    const found = taskAt(steps, pack, library(playing(character, pack)), library({ ruleset: character.ruleset }));
    if (!found) return undefined;
    const { kind, was } = found;
    const entry = was === undefined ? steps.join(' ') : `${kind.list} ${keyOf(kind.list, was) ?? JSON.stringify(was)}`;
    const holders = everyoneKept(app).filter((one) => one.id === character.id || copyIn(one, pack.id));
    const beside = holders.flatMap((one) => one.packs ?? []);
    return { ...found, beside, name: `${given?.id ?? ''} ${entry}` };
  });
  const task = useMemo(() => opened && asItStands(opened, pack), [opened, pack]);
  if (!task) return <Missing what="entry" />;
  const save = (next: PackFile, made: Made[]): void => {
    const names = made.map(({ list, entry }) => nameOf(list, entry, library(character)));
    const message = `Saved ${allOf([...new Set(names)])} in ${next.name}.`;
    // An entry made for the open character must reach them, whatever copy of the pack they have.
    const also = given || follows(character, pack) ? [] : giving(app, next, [character]);
    if (!packs.includes(pack)) markMadeHere(app, pack);
    const reach = revise(app, next, message, { also, topics: fromBuilder ? [topicOf(character.id)] : [] });
    const detail = fromBuilder ? undefined : reachText(reach);
    if (also)
      app.notify({
        tone: 'done',
        message: reach.step ? message : 'Nothing was changed.',
        detail,
        action: app.undoing(reach.step),
      });
    const last = made.at(-1);
    if (fromBuilder && last && last.list !== 'effects') useSpotlight.of(app).setState({ list: last.list });
    navigate(fromBuilder ? '/' : addressOf(next), { replace: true });
  };
  return (
    <EntryEditor task={task} pack={pack} back={fromBuilder ? '/' : given ? addressOf(given) : HOME} onSave={save}>
      {given && task.was === undefined && <NotYours pack={given} steps={steps} />}
      {task.original && (
        <Hint className="mb-3">Where its formulas name {task.original.name} itself, they will mean this copy.</Hint>
      )}
      {steps[0] === 'new' && <Siblings kind={task.kind} base={fromBuilder ? HOME : addressOf(given)} />}
    </EntryEditor>
  );
}
