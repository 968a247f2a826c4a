import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { figure, stillToChoose, type Problem } from '@/engine';
import { buttonClasses } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { Glyph } from '@/ui/Glyph';
import { useView } from '../context';

const MOST = 20;

function List({ title, problems }: { title: string; problems: Problem[] }): ReactElement | null {
  const { readOnly } = useView();
  if (problems.length === 0) return null;
  const isBroken = problems.some(({ severity }) => severity === 'error');
  const messages = problems.slice(0, MOST).map(({ message }) => message);
  if (problems.length > MOST) messages.push(`And ${figure(problems.length - MOST)} more.`);
  return (
    <>
      <div
        className={cx(
          'flex items-start rounded-xl border px-3 print:hidden',
          isBroken ? 'border-bad bg-bad-wash' : 'bg-panel',
        )}
      >
        <details className="group min-w-0 flex-1">
          <summary className="flex min-h-tap items-center gap-2 font-semibold">
            <Glyph name={isBroken ? 'warn' : 'edit'} />
            {title}: {figure(problems.length)}
            <Glyph name="down" className="size-4 group-open:rotate-180" />
          </summary>
          <ul className="list-disc pb-2 pl-6">
            {messages.map((message, index) => (
              <li key={index}>{message}</li>
            ))}
          </ul>
        </details>
        {!readOnly && (
          <Link href="/" className={buttonClasses('link')}>
            Open the builder
          </Link>
        )}
      </div>
      <p className="text-xs not-print:hidden">
        <b>{title}:</b> {messages.join(' ')}
      </p>
    </>
  );
}

/** What breaks a rule, and what is still to choose. */
export function Problems(): ReactElement {
  const { sheet } = useView();
  const open = stillToChoose(sheet);
  return (
    <div className="sheet-problems grid items-start gap-2 empty:hidden lg:auto-cols-fr lg:grid-flow-col">
      <List title="Problems" problems={sheet.problems.filter((one) => !open.includes(one))} />
      <List title="Still to choose" problems={open} />
    </div>
  );
}
