import { displayName, LIMITS, type Character, type PackFile } from '@/engine';
import { newId } from '@/store/chance';

const COPY = ' (copy)';

/** A character or pack under a new id, and a name that tells it from the original. */
export function copyOf<T extends Character | PackFile>(value: T): T {
  const id = value.format === 'haversack-pack' ? `${value.id.slice(0, 100)}-${newId().slice(-6)}` : newId();
  return { ...value, id, name: displayName(value).slice(0, LIMITS.name - COPY.length) + COPY };
}
