import { memo, type ReactElement } from 'react';
import { capitalize, stillToChoose, type Problem, type Sheet } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { Glyph } from '@/ui/Glyph';
import { Section } from '@/ui/Section';
import { choiceOrigin, wantedIn } from '@/ui/choices/choiceText';
import { useViewActions } from '../view';

/** What a problem asks for, as a button's label. */
export const wantedText = (problem: Problem): string => capitalize(wantedIn(problem));

interface OpenChoiceProps {
  choice?: string;
  wanted: string;
  /** What asks it. */
  origin?: string;
  isFlaw: boolean;
}

const OpenChoice = memo(function OpenChoice({ choice, wanted, origin, isFlaw }: OpenChoiceProps): ReactElement {
  const { goToChoice } = useViewActions();
  return (
    <li>
      <button
        type="button"
        onClick={() => goToChoice(choice)}
        className="flex min-h-tap w-full items-center gap-2 py-1 text-left hover:bg-hover"
      >
        {isFlaw && <Glyph name="warn" className="size-4 text-bad" />}
        <span className={cx('min-w-0 flex-1', isFlaw && 'text-[0.8125rem]')}>
          {wanted} {!isFlaw && <span className="text-xs text-muted">{origin}</span>}
        </span>{' '}
        <span className="text-accent underline">{isFlaw ? 'Mend' : 'Choose'}</span>
      </button>
    </li>
  );
});

/** What is open, each with the way there. Its count is zero exactly when the character is complete. */
export function StillToChoose({ sheet }: { sheet: Sheet }): ReactElement {
  const { dispatch } = useApp();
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
        {open.map((problem, index) => {
          const { choice, severity } = problem;
          const state = sheet.choices.find(({ key }) => key === choice);
          return (
            <OpenChoice
              key={`${choice} ${severity === 'todo' ? '' : index}`}
              choice={choice}
              wanted={wantedText(problem)}
              origin={state && choiceOrigin(state, sheet)}
              isFlaw={severity !== 'todo'}
            />
          );
        })}
      </ul>
      {open.length === 0 && (
        <p className="flex items-center gap-2 pt-2 text-good">
          <Glyph name="check" /> Every choice is made.
        </p>
      )}
    </Section>
  );
}
