import fc from 'fast-check';
import { expect, test } from 'vitest';
import mira from '@/content/examples/mira.json';
import { library } from '@/content/library';
import { ALL_LISTS, attacksOf, attackText, checkPack, lineFor, statText, type Character, type Sheet } from '@/engine';
import { rowsOf } from '@/ui/packs/packs';
import { playing } from '@/features/homebrew/trial';
import { tryOn } from '@/features/homebrew/tryOn';
import { FileError, openFile, openPack, packText } from '@/files';
import type { Draft } from '@/ui/forms/spec';
import { open, reopened, sheetOf } from '../support/engine';
import { anyFile, anyPack } from './packs';
import { runs } from './runs';

const MIRA = open(mira);

function expectReadable(sheet: Sheet) {
  const stats = [...sheet.stats.values()];
  expect(stats.filter(({ value }) => !Number.isFinite(value))).toEqual([]);
  const lines = sheet.sources.map((source) => lineFor(source, sheet));
  const texts = [
    ...stats.map((stat) => statText(stat)),
    ...attacksOf(sheet).map((attack) => attackText(attack)),
    ...sheet.problems.map(({ message }) => message),
    ...lines.flatMap(({ figures, counters }) => [
      ...figures.map(({ text }) => text),
      ...counters.map(({ max }) => `${max}`),
    ]),
  ];
  expect(texts.filter((text) => /\b(NaN|Infinity|undefined)\b|\[object |\[native code/.test(text))).toEqual([]);
}

test('any file opens, or is refused with a reason', async () => {
  const seen = { opened: 0, refused: 0 };
  await fc.assert(
    fc.asyncProperty(anyFile, async (bytes) => {
      try {
        const { packs } = await openFile(new Blob([new Uint8Array(bytes)]), library);
        expectReadable(sheetOf({ ...MIRA, packs }));
        seen.opened++;
      } catch (error) {
        if (!(error instanceof FileError) || error.message === '') throw error;
        seen.refused++;
      }
    }),
    runs(200),
  );
  expect(Math.min(seen.opened, seen.refused)).toBeGreaterThan(0);
});

test('every entry of any pack is loaded or named, a sound one beside them loads, and an export loses nothing', () => {
  const sound = { id: 'sound-rope', name: 'Sound Rope', weight: 3 };
  fc.assert(
    fc.property(anyPack, (file) => {
      const pack = openPack({ ...file, items: [...((file.items as unknown[]) ?? []), sound] });
      const checked = checkPack(pack);
      const count = (one: typeof pack) => ALL_LISTS.flatMap((list) => rowsOf(one, list)).length;
      const named = checked.problems.filter(({ code }) => code === 'bad-entry' || code === 'repeated-id');
      expect(count(checked.pack as typeof pack) + named.length).toBe(count(pack));
      expect(library({ packs: [pack] }).items.get(sound.id)).toEqual(sound);
      expect(JSON.parse(packText(pack))).toEqual({ ...file, items: pack.items });
    }),
    runs(60),
  );
});

test('a character who takes everything in any pack has a sheet of finite numbers, and can be exported', () => {
  let taken = 0;
  fc.assert(
    fc.property(anyPack, (file) => {
      const pack = openPack(file);
      const start = playing(MIRA, pack);
      const rulebook = library(start);
      expectReadable(sheetOf(start));
      expect(reopened(start).packs).toEqual([pack]);
      let character: Character = start;
      for (const list of ALL_LISTS) {
        for (const entry of checkPack(pack).pack[list] ?? []) {
          character = { ...tryOn(character, { list, entry: entry as Draft }, rulebook).after, packs: start.packs };
          expectReadable(sheetOf(character));
          taken++;
        }
      }
    }),
    runs(60),
  );
  expect(taken).toBeGreaterThan(0);
  expect(Object.keys(Object.prototype)).toEqual([]);
});
