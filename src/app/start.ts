import { notify } from '@/store/notices';
import { openLastCharacter } from '@/store/opening';

/** Fetches what the first screen can do without. */
export function start(): void {
  openLastCharacter(new Promise((resolve) => setTimeout(resolve))).catch(() =>
    notify({
      tone: 'refused',
      message: 'The rest of Haversack did not arrive.',
      detail: 'Check the connection.',
      action: { label: 'Reload', run: () => location.reload() },
    }),
  );
}
