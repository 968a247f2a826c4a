import { notify } from '@/store/notices';
import { loadLibrary } from '@/store/rules';

/** Fetches what the first screen can do without. */
export function start(): void {
  loadLibrary().catch(() =>
    notify({
      tone: 'refused',
      message: 'The rest of the rules did not arrive.',
      detail: 'Check the connection.',
      action: { label: 'Reload', run: () => location.reload() },
    }),
  );
}
