import { openPack } from '@/files';

/** The optional house rules that come with the app. */
export const EXAMPLES = Object.values(
  import.meta.glob('../../content/examples/*.pack.json', { eager: true, import: 'default' }),
).map((file) => openPack(file));
