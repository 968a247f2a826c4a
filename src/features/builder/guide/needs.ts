import { anyOf, CLASS_CHOICE, groupBy, lacksOf, stillToChoose, type Sheet } from '@/engine';
import type { App } from '@/store/app';
import { wantedIn } from '@/ui/choices/choiceText';
import { nameAtRandom } from '../character/newCharacters';
import { viewActions } from '../view';

/** Something that stands between a character and play, with the press that sees to it. */
export interface Need {
  text: string;
  label: string;
  run: () => void;
}

/** Scores that cost too much, with the way back within the budget. */
export function budgetNeed(app: App, { problems }: Sheet): Need | undefined {
  const text = problems.find(({ code }) => code === 'over-budget')?.message;
  return text
    ? { text, label: 'Use the nearest legal set', run: () => app.dispatch({ type: 'fitBudget' }) }
    : undefined;
}

function choiceNeed(app: App, sheet: Sheet): Need | undefined {
  const open = stillToChoose(sheet);
  const [first] = open;
  if (!first) return undefined;
  const left = `${open.length} ${open.length === 1 ? 'choice' : 'choices'} left.`;
  return {
    text: first.choice === CLASS_CHOICE ? 'No class yet.' : left,
    label: `Next: ${first.severity === 'todo' ? wantedIn(first) : 'mend a pick'}`,
    run: () => viewActions(app).goToChoice(first.choice),
  };
}

/** Lacks that one move mends, as a kit does, are told together. */
function gearNeeds(app: App, sheet: Sheet): Need[] {
  return [...groupBy(lacksOf(sheet), ({ remedy }) => remedy)].map(([{ label, move }, lacks]) => ({
    text: `No ${anyOf(lacks.map(({ code }) => code))}.`,
    label,
    run: () => app.dispatch(move),
  }));
}

/** What a character needs before play, the most pressing first. */
export const needsOf = (app: App, sheet: Sheet): Need[] =>
  [
    budgetNeed(app, sheet),
    choiceNeed(app, sheet),
    ...gearNeeds(app, sheet),
    !sheet.character.name.trim() && { text: 'No name.', label: 'Roll one', run: () => void nameAtRandom(app) },
  ].filter((need) => typeof need === 'object');
