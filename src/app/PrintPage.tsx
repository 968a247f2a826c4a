import { memo, useEffect, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { figure, type Character } from '@/engine';
import { setPicked, usePicked } from '@/features/characters/picked';
import { Document } from '@/features/sheet/Document';
import { useApp, useRecords } from '@/store/hooks';
import { rosterOf } from '@/store/roster';
import { Button, buttonClasses } from '@/ui/Button';
import { Page } from '@/ui/Section';
import { counted } from '@/ui/words';

const Leaf = memo(function Leaf({ character }: { character: Character }): ReactElement {
  const { sheetOf } = useApp();
  return (
    <div className="not-print:mt-3 not-print:rounded-xl not-print:border not-print:p-3 not-print:[contain-intrinsic-height:auto_100rem] not-print:[content-visibility:auto] print:not-first:break-before-page">
      <Document sheet={sheetOf(character)} isWhole />
    </div>
  );
});

function Sheets({ characters }: { characters: Character[] }): ReactElement {
  const app = useApp();
  // One sheet to a turn of the event loop, so that the page answers however many there are.
  const [drawn, setDrawn] = useState(1);
  const isReady = drawn >= characters.length;
  useEffect(() => {
    const timer = isReady ? undefined : setTimeout(() => setDrawn(drawn + 1));
    return () => clearTimeout(timer);
  }, [drawn, isReady]);
  return (
    <div className="mx-auto w-full max-w-7xl p-3 md:px-6 print:max-w-none print:p-0">
      <div className="sticky top-2 z-10 flex flex-wrap items-center gap-2 rounded-xl border border-gold bg-raised p-3 shadow-lg print:hidden">
        <div className="min-w-0 flex-1 basis-52">
          <h1 className="font-display text-lg font-bold">Print {counted(characters.length, 'sheet')}</h1>
          <p role="status" className="text-muted">
            {isReady ? 'Each starts on a new page.' : 'Drawing the sheets…'}
          </p>
        </div>
        {!isReady && (
          <span className="text-muted tabular-nums">
            {figure(drawn)} of {figure(characters.length)}
          </span>
        )}
        <Link
          href="/characters"
          onClick={() =>
            setPicked(
              app,
              characters.map(({ id }) => id),
            )
          }
          className={buttonClasses()}
        >
          Choose others
        </Link>
        <Button look="primary" aria-disabled={!isReady} onClick={() => isReady && print()}>
          Print
        </Button>
      </div>
      {/* A picture of what will print: each sheet can be read and used on its own screen. */}
      <div inert data-testid="sheets">
        {characters.slice(0, drawn).map((character) => (
          <Leaf key={character.id} character={character} />
        ))}
      </div>
    </div>
  );
}

/** The sheets of the characters who were chosen on the roster, in the order of choosing, to print in one go. */
export default function PrintPage(): ReactElement {
  const app = useApp();
  const { printing = [] } = usePicked();
  const byId = new Map(useRecords(rosterOf).map((character) => [character.id, character]));
  const chosen = printing.flatMap((id) => byId.get(id) ?? []);
  if (chosen.length > 0) return <Sheets characters={chosen} />;
  return (
    <Page title="Nobody is chosen to print" className="max-w-xl">
      <Link href="/characters" onClick={() => setPicked(app, [])} className={buttonClasses('primary')}>
        Choose characters
      </Link>
    </Page>
  );
}
