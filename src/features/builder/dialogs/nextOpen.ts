import { stillToChoose, type ChoiceState, type Problem, type Sheet, type Source } from '@/engine';

const isFromOrigin = (source: Source | undefined): boolean =>
  source !== undefined && (source.kind === 'background' || source.kind === 'species' || isFromOrigin(source.parent));

/** An origin and a subclass bring skills and spells. Chosen late, they would undo the class's picks of the same. */
function turnOf({ choice, by }: ChoiceState): number {
  if (choice.from === 'backgrounds' || choice.from === 'species' || isFromOrigin(by)) return 0;
  return choice.from === 'subclasses' ? 1 : 2;
}

/** The open choice to lead to, after the one with this key if there is one. */
export function nextOpen(sheet: Sheet, key?: string): Problem | undefined {
  const order = sheet.choices.toSorted((one, other) => turnOf(one) - turnOf(other)).map((state) => state.key);
  const placeOf = (choice = ''): number => order.indexOf(choice);
  const open = stillToChoose(sheet)
    .filter(({ choice }) => choice !== key)
    .sort((one, other) => placeOf(one.choice) - placeOf(other.choice));
  return open.find(({ choice }) => key !== undefined && placeOf(choice) > placeOf(key)) ?? open[0];
}
