import { readFileSync } from 'node:fs';
import { library } from '@/content/library';
import { openFile } from '@/files';

/** The text of a file that version 1 wrote. These never change. */
export const v1 = (name: string): string => readFileSync(`test/fixtures/v1/${name}`, 'utf8');

export const HEADER = { format: 'haversack-character', version: 1 };

/** Opens text, bytes or a value's JSON as a file that a player chose. */
export const openAsFile = (content: string | Uint8Array | object) =>
  openFile(
    new Blob([
      typeof content === 'string' || content instanceof Uint8Array ? (content as BlobPart) : JSON.stringify(content),
    ]),
    library,
  );

export const characterIn = async (content: string | Uint8Array | object) => (await openAsFile(content)).characters[0]!;

/** The bytes of a file with the fields that came with play: looks, allies, running effects and restore points. */
export const inPlay = (name: string): Buffer => readFileSync(`test/fixtures/play/${name}`);
