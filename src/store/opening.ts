import { DEFAULT_RULESET, memo, needsCreatures } from '@/engine';
import type { App } from './app';
import type { Saving } from './storage/saving';

/** Fetches the code that saves, and reads storage, once. There is nothing if that code does not arrive. */
export const loadStorage = memo((app: App): Promise<Saving | undefined> =>
  import('./storage/saving').then(
    ({ startSaving }) => startSaving(app),
    () => {
      app.records.setState({ loaded: true, failure: 'missing' });
      return undefined;
    },
  ),
);

/**
 * Fetches the whole rules and reads storage, then opens the character who was last open. A first visit has nobody to
 * wait for, so there it all waits for `firstScreen` instead. `fetchScreen` fetches what will show a returning player's character.
 */
export async function openLastCharacter(
  app: App,
  firstScreen: Promise<unknown>,
  fetchScreen?: () => Promise<unknown>,
): Promise<void> {
  const blank = app.open.getState().character;
  const isReturning =
    (app.tabNotes.read('open') ?? app.notes.read('open')) !== undefined || blank.ruleset !== DEFAULT_RULESET;
  app.open.setState({ isOpening: isReturning });
  if (!isReturning) await firstScreen;
  // A screen that does not arrive says so itself.
  const screen = isReturning ? fetchScreen?.().catch(() => undefined) : undefined;
  // Rules that are replaced at once would be assembled for nothing.
  const withCreatures = isReturning && app.notes.read('creatures') === true && app.loadLibrary().catch(() => undefined);
  const [saving] = await Promise.all([loadStorage(app), app.loadRules(), withCreatures]);
  if (app.open.getState().character === blank) saving?.reopen();
  async function loadNeeds(): Promise<unknown> {
    const { hasCreatures, hasRulesets } = app.rules.getState();
    if (app.open.getState().character.ruleset !== DEFAULT_RULESET) return hasRulesets || app.loadRulesets();
    return !hasCreatures && needsCreatures(app.currentSheet()) && app.loadLibrary();
  }
  // Without the creatures a character still opens, and their problems name those that are not here.
  app.open.subscribe(() => void loadNeeds().catch(() => undefined));
  await Promise.all([loadNeeds().catch(() => undefined), screen]);
  app.open.setState({ isOpening: false });
  const { character } = app.open.getState();
  if (isReturning && character.ruleset === DEFAULT_RULESET)
    app.notes.write('creatures', needsCreatures(app.currentSheet()) || undefined);
}
