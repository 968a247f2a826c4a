import { notify } from '@/store/notices';

/** Runs work whose code is fetched on first use, and says what to do if it fails. */
export function later(work: () => Promise<unknown>): void {
  work().catch((error: unknown) =>
    notify({
      tone: 'refused',
      message: 'That did not work. Check the connection, reload, and try again.',
      detail: String(error),
      action: { label: 'Reload', run: () => location.reload() },
    }),
  );
}
