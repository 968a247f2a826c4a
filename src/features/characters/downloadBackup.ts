import { backupText } from '@/files/backupText';
import { everything } from '@/store/everything';
import { download } from '@/ui/download';

/** Hands the player all that this tab holds, saved or not. Nothing is fetched or derived, since either may have failed. */
export function downloadBackup(): void {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  download(`haversack-backup-${day}.json`, backupText(everything(), now));
}
