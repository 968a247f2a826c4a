import type { PackFile } from '@/engine';

/** An id as one step of an address. An id can hold any character, so a page compares steps and decodes nothing. */
export const stepFor = (id: string): string => id.replace(/[^a-z0-9-]/gu, (one) => `_${one.codePointAt(0)}_`);

/** The workshop's front page. */
export const HOME = '/homebrew';

/** A pack's page, under which its forms lie. With no pack, the forms are those of the default one. */
export const addressOf = (pack?: PackFile): string => (pack ? `${HOME}/pack/${stepFor(pack.id)}` : `${HOME}/mine`);
