import type { ReactElement } from 'react';
import { capitalize, CLASS_CHOICE, stillToChoose, WORDS_CHOICE, type Problem, type Sheet } from '@/engine';
import { dispatch } from '@/store/character';
import { Button } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { Glyph } from '@/ui/Glyph';
import { Section } from '@/ui/Section';
import { choiceOrigin } from '../choiceText';
import { openDialog, showCatalog } from '../view';

/** Leads to where a choice is made. */
export function goToChoice(choice: string | undefined): void {
  if (choice === CLASS_CHOICE) showCatalog('Class');
  else if (choice === WORDS_CHOICE) showCatalog('Abilities');
  else if (choice !== undefined) openDialog('choice', { choice });
}

/** `3 Ranger skills`, from the problem that asks for them. */
export const wantedText = ({ message }: Problem): string => capitalize(message.replace(/^Choose (.*)\.$/s, '$1'));

function OpenChoice({ problem, sheet }: { problem: Problem; sheet: Sheet }): ReactElement {
  const state = sheet.choices.find(({ key }) => key === problem.choice);
  const isFlaw = problem.severity !== 'todo';
  return (
    <button
      type="button"
      onClick={() => goToChoice(problem.choice)}
      className="flex min-h-tap w-full items-center gap-2 py-1 text-left hover:bg-hover"
    >
      {isFlaw && <Glyph name="warn" className="size-4 text-bad" />}
      <span className={cx('min-w-0 flex-1', isFlaw && 'text-[0.8125rem]')}>
        {wantedText(problem)}{' '}
        {state && !isFlaw && <span className="text-xs text-muted">{choiceOrigin(state, sheet)}</span>}
      </span>{' '}
      <span className="text-accent underline">{isFlaw ? 'Mend' : 'Choose'}</span>
    </button>
  );
}

/** What is open, each with the way there. Its count is zero exactly when the character is complete. */
export function StillToChoose({ sheet }: { sheet: Sheet }): ReactElement {
  const open = stillToChoose(sheet);
  const canFill = open.length > 0 && sheet.character.classes.length > 0;
  const fill = (
    <Button look="link" onClick={() => dispatch({ type: 'fill' })}>
      Choose for me
    </Button>
  );
  return (
    <Section title={`Still to choose: ${open.length}`} aside={canFill && fill} className="*:first:mb-0">
      <ul className="divide-y border-t">
        {open.map((problem, index) => (
          <li key={`${problem.choice} ${problem.severity === 'todo' ? '' : index}`}>
            <OpenChoice problem={problem} sheet={sheet} />
          </li>
        ))}
      </ul>
      {open.length === 0 && (
        <p className="flex items-center gap-2 pt-2 text-good">
          <Glyph name="check" /> Every choice is made.
        </p>
      )}
    </Section>
  );
}
