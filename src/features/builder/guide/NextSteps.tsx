import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useApp, useSheet } from '@/store/hooks';
import { Button, buttonClasses } from '@/ui/Button';
import { Glyph } from '@/ui/Glyph';
import { useViewActions } from '../view';
import { needsOf } from './needs';

/** What the character still needs, each with one press to see to it. When nothing is left, that press is Play. */
export function NextSteps(): ReactElement {
  const app = useApp();
  const sheet = useSheet();
  const { setGuided } = useViewActions();
  const needs = needsOf(app, sheet);
  const isBroken = sheet.problems.some(({ severity }) => severity === 'error');
  return (
    <section
      aria-label="Next step"
      className="flex flex-wrap items-center gap-x-3 rounded-xl border bg-panel px-3 py-1.5 text-[0.8125rem]"
    >
      {needs.map(({ text, label, run }, index) => (
        <p key={index} className="flex flex-wrap items-center gap-x-2">
          {text}{' '}
          <Button look={index === 0 ? 'primary' : 'link'} onClick={run}>
            {label}
          </Button>
        </p>
      ))}
      {needs.length > 0 ? (
        <Button look="quiet" className="ml-auto" onClick={() => setGuided(true)}>
          Guide me
        </Button>
      ) : (
        <>
          <p className="flex flex-1 items-center gap-2">
            <Glyph name={isBroken ? 'warn' : 'check'} className={isBroken ? 'size-4 text-bad' : 'size-4 text-good'} />
            {isBroken ? 'A rule is broken. The live sheet lists it under Problems.' : 'Ready to play.'}
          </p>
          <Link href="/sheet" className={`${buttonClasses('primary')} px-6`}>
            Play
          </Link>
        </>
      )}
    </section>
  );
}
