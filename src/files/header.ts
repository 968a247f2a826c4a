import { own, tidyId } from '@/engine';
import { isRecord } from './isRecord';
import { FileError } from './json';

/** What each format of ours holds. */
const FORMATS = {
  'haversack-character': 'a character',
  'haversack-pack': 'a homebrew pack',
  'haversack-backup': 'a backup',
  'haversack-party': 'a party',
};

/** The `format` of one of our files. */
export type Format = keyof typeof FORMATS;

/** Which of our formats a value says that it is, if any. */
export function formatOf(value: unknown): Format | undefined {
  const format = isRecord(value) && typeof value.format === 'string' ? tidyId(value.format) : '';
  return own(FORMATS, format) ? (format as Format) : undefined;
}

/** Raised for a file of a later release, which must never be overwritten. */
export class NewerVersionError extends FileError {}

/** Refuses a value that is another kind of JSON, or a newer version than this release reads. */
export function checkHeader(value: unknown, format: Format, newest: number): asserts value is Record<string, unknown> {
  const found = formatOf(value);
  if (found && found !== format) throw new FileError(`It is ${FORMATS[found]}, not ${FORMATS[format]}.`);
  if (!found || !isRecord(value)) {
    throw new FileError(
      `It is JSON, but not ${FORMATS[format]} from Haversack: it has no "format": "${format}" at the top.`,
    );
  }
  const version = typeof value.version === 'object' ? NaN : Number(value.version);
  if (Number.isInteger(version) && version > newest) {
    throw new NewerVersionError(
      `Its "version" is ${version}, from a newer Haversack. This one reads up to version ${newest}, so update it first.`,
    );
  }
}
