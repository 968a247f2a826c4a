import { startAutosave } from './autosave';
import { useShelves } from './shelves';

let saving: typeof import('./saving') | undefined;
let loading: Promise<void> | undefined;

/** Fetches the code that saves, and reads storage, once. */
export function loadStorage(): Promise<void> {
  startAutosave();
  return (loading ??= import('./saving').then(
    (module) => (saving = module).startSaving(),
    () => useShelves.setState({ loaded: true, failure: 'missing' }),
  ));
}

/** Changes the shelves, at once if they have been read. It ends when the change is stored, or has failed to be. */
export async function changeShelves(change: () => void): Promise<void> {
  if (!useShelves.getState().loaded) await loadStorage();
  change();
  await saving?.save();
}

/** Tries storage again after a failure. */
export const retryStorage = async (): Promise<void> => saving?.catchUp();
