import { useEffect, useRef, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useRecords, useUndoTopic } from '@/store/hooks';
import { packsOf } from '@/store/roster';
import { scrollToTop } from '@/ui/scrollToTop';
import { Loading } from '@/ui/Section';
import { stepFor } from '@/ui/stepFor';
import { EditorPage } from './EditorPage';
import { Missing } from './Missing';
import { Overview } from './Overview';
import { PackPage } from './PackPage';
import { packTopic, WORKSHOP } from './revising';

function Screen({ steps }: { steps: string[] }): ReactElement {
  const packs = useRecords(packsOf);
  const [head, name, ...rest] = steps;
  const pack = head === 'pack' ? packs.find(({ id }) => stepFor(id) === name) : undefined;
  useUndoTopic(pack ? packTopic(pack.id) : WORKSHOP);
  if (head === undefined) return <Overview />;
  if (head === 'new') return <EditorPage steps={steps} fromBuilder />;
  if (head === 'mine') return <EditorPage steps={steps.slice(1)} />;
  if (!pack) return <Missing what="pack" />;
  return rest.length > 0 ? <EditorPage pack={pack} steps={rest} /> : <PackPage pack={pack} />;
}

/** The workshop: the library of packs, each pack's page, and the forms. */
export default function HomebrewPage(): ReactElement {
  const [location] = useLocation();
  const loaded = useRecords((state) => state.loaded);
  const page = useRef<HTMLDivElement>(null);
  const shown = useRef(location);
  useEffect(() => {
    if (shown.current === location) return;
    shown.current = location;
    page.current?.focus({ preventScroll: true });
    scrollToTop();
  }, [location]);
  if (!loaded) return <Loading />;
  return (
    <div ref={page} tabIndex={-1}>
      <Screen key={location} steps={location.split('/').filter(Boolean).slice(1)} />
    </div>
  );
}
