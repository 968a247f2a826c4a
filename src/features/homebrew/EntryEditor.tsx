import {
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type SubmitEvent,
} from 'react';
import { Link } from 'wouter';
import { capitalize, causeText, packOverLimit, type PackFile } from '@/engine';
import { isRecord } from '@/files';
import { useApp, useCharacter, useRecords, useRules } from '@/store/hooks';
import { rosterOf } from '@/store/roster';
import { Button, buttonClasses } from '@/ui/Button';
import { FormError } from '@/ui/fields';
import { focusFault } from '@/ui/forms/context';
import { Resumed } from '@/ui/forms/Resumed';
import { typed, type Draft } from '@/ui/forms/spec';
import { useDraft } from '@/ui/forms/useDraft';
import { PasteBox } from '@/ui/printed/PasteBox';
import { Hint, Page } from '@/ui/Section';
import { copyIn, withoutRow } from '@/ui/packs/packs';
import { usersOf } from '@/ui/packs/usage';
import { Affected } from './Affected';
import { EntryFields } from './EntryFields';
import { joined } from './everyone';
import { impactOf, impactText } from './impact';
import { Preview } from './Preview';
import { needsText, propose, type Contents, type Made, type Task } from './proposal';
import { playing, runTrial } from './trial';

const contentsOf = ({ entry, item }: Draft): Contents => ({
  entry: isRecord(entry) ? entry : {},
  item: isRecord(item) ? item : undefined,
});

/** The preview does not wait for a name. */
function named({ entry, item }: Contents, { kind }: Task): Contents {
  const needsName = kind.first.includes('name') && typed(entry.name).trim() === '';
  return { item, entry: needsName ? { ...entry, name: `This ${kind.title.toLowerCase()}` } : entry };
}

interface EditorProps {
  task: Task;
  pack: PackFile;
  /** Where Cancel leads. */
  back: string;
  onSave: (pack: PackFile, made: Made[]) => void;
  /** Goes above the form. */
  children?: ReactNode;
}

/** The form of one entry, beside what it would do. */
export function EntryEditor({ task, pack, back, onSave, children }: EditorProps): ReactElement {
  const app = useApp();
  const { dismissNotice } = app;
  const { kind, was } = task;
  const character = useCharacter();
  const roster = useRecords(rosterOf);
  const library = useRules((rules) => rules.library);
  const offersItem = kind.list === 'clothingTypes' && was === undefined && task.start.id === undefined;
  const drafting = useDraft(task.name, { entry: task.start, item: offersItem ? {} : undefined });
  const [tried, setTried] = useState(was !== undefined);
  const [pastes, setPastes] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // A notice from before would lie over the Save button.
    dismissNotice();
    // After the shell has taken the focus to the new screen.
    const frame = requestAnimationFrame(() => {
      if (!form.current?.contains(document.activeElement))
        form.current?.querySelector<HTMLElement>('input, select')?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, [dismissNotice]);

  const builtIn = library({ ruleset: character.ruleset });
  const rulebook = useMemo(() => library(playing(character, pack)), [library, character, pack]);
  const without = useMemo(() => (was === undefined ? pack : withoutRow(pack, kind.list, was)), [pack, kind, was]);
  const contents = contentsOf(drafting.draft);
  const proposal = propose(task, contents, pack, rulebook, builtIn);
  const settled = useDeferredValue(drafting.draft);
  const preview = useMemo(() => {
    const next = propose(task, named(contentsOf(settled), task), pack, rulebook, builtIn);
    const made = next.made?.at(-1);
    if (!next.pack || !made) return { needs: needsText(next, task.kind.list) };
    const isUser = was !== undefined && usersOf(app, [character], pack, kind.list, was).length > 0;
    const saved = isUser ? copyIn(character, pack.id) : undefined;
    return {
      made,
      trial: runTrial(character, { without, next: next.pack, saved }, made, library),
      impact: impactOf(app, joined(character, roster), [pack, next.pack], made, was),
    };
  }, [app, task, kind, was, settled, pack, without, rulebook, builtIn, character, roster, library]);

  const save = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    setTried(true);
    const { made = [], pack: next } = proposal;
    const last = made.at(-1);
    if (!next || !last) return focusFault(event.currentTarget);
    const flaw = runTrial(character, { without, next }, last, library).flaws.find(
      ({ severity }) => severity === 'error',
    );
    const reason = packOverLimit(next) ?? (flaw && capitalize(causeText(flaw, 'would not work')));
    setRefusal(reason);
    if (reason) return;
    drafting.forget();
    onSave(next, made);
  };
  const change = (next: Contents): void => {
    setRefusal(undefined);
    drafting.setDraft({ ...next });
  };
  const paste = (read: Draft): void => {
    const entry = { ...contents.entry, ...read };
    change({ ...contents, entry: kind.adapt?.(entry, contents.entry, rulebook) ?? entry });
    setPastes(pastes + 1);
  };
  return (
    <Page className="max-w-6xl wrap-anywhere" title={task.title} aside={<Hint>In {pack.name}</Hint>}>
      {children}
      <form
        ref={form}
        noValidate
        aria-label={task.title}
        onSubmit={save}
        className="grid grid-cols-1 items-start gap-x-4 gap-y-3 lg:grid-cols-[minmax(0,1fr)_20rem] [&_*]:scroll-mb-24"
      >
        <div key={drafting.state} className="grid grid-cols-1 gap-3 rounded-xl border bg-panel p-3 md:p-4">
          <Resumed drafting={drafting} />
          {kind.printed && <PasteBox kind={kind.printed} rulebook={rulebook} onRead={paste} />}
          <EntryFields key={pastes} {...{ kind, offersItem, contents, proposal, rulebook, tried }} onChange={change} />
        </div>
        <div className="grid grid-cols-1 gap-3 lg:sticky lg:top-4 lg:row-span-2">
          {preview.impact && <Affected impact={preview.impact} />}
          <Preview character={character} pack={pack.id} tried={preview} />
        </div>
        <div className="sticky bottom-0 z-10 flex flex-wrap items-center justify-end gap-2 border-t bg-page pt-2 pb-safe-2">
          <div className="min-w-0 basis-full empty:hidden">
            <FormError>{refusal}</FormError>
          </div>
          <p aria-hidden className="line-clamp-2 min-w-0 flex-1 text-xs text-muted lg:hidden">
            {(preview.impact && impactText(preview.impact)) ?? preview.trial?.lines.slice(0, 2).join(' · ')}
          </p>
          <Link href={back} className={buttonClasses()}>
            Cancel
          </Link>
          <Button type="submit" look="primary" className="px-8">
            Save
          </Button>
        </div>
      </form>
    </Page>
  );
}
