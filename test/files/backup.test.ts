import { expect, test } from 'vitest';
import { library } from '@/content/library';
import { backupText } from '@/files';
import { HEADER, openAsFile, v1 } from './support';

const BACKUP = { format: 'haversack-backup', version: 1 };

test('everything comes back from a backup as it went in', async () => {
  const before = await openAsFile(v1('backup.json'));
  expect(await openAsFile(backupText(before, new Date()))).toEqual(before);
});

test('a bad character or a misspelled list costs only itself, and is named', async () => {
  const characters = [{ ...HEADER, name: 'Good' }, { ...HEADER, name: 'Bad', classes: 3 }, null];
  const opened = await openAsFile({ ...BACKUP, characters, pakcs: [] });
  expect(opened.characters.map(({ name }) => name)).toEqual(['Good']);
  expect(opened.faults).toEqual([
    expect.stringContaining('"pakcs"'),
    'characters[1] ("Bad") was left out. In it, classes should be a list, but is 3.',
    expect.stringContaining('characters[2] was left out'),
  ]);
});

test('characters who play by the same house rules share one rulebook, and no others do', async () => {
  const pack = JSON.parse(v1('pack.json'));
  const characters = [pack, pack, { ...pack, stats: [] }].map((one) => ({ ...HEADER, packs: [one] }));
  const [first, second, third] = (await openAsFile({ ...BACKUP, characters })).characters.map(library);
  expect(second).toBe(first);
  expect([first!.stats.has('grit'), third!.stats.has('grit')]).toEqual([true, false]);
});

test('a backup may be larger than other files, but no other file may pose as one', async () => {
  const characters = Array.from({ length: 60 }, () => ({ ...HEADER, notes: 'x'.repeat(100_000) }));
  expect((await openAsFile({ ...BACKUP, characters })).characters).toHaveLength(60);
  await expect(openAsFile({ name: BACKUP.format, ...HEADER, characters })).rejects.toThrow('limit of 5 MB');
});

test.each([
  [{ ...BACKUP, version: 2 }, /newer Haversack/],
  [{ ...BACKUP, characters: {} }, /characters should be a list/],
])('the backup %j is refused with the cause', async (file, cause) => {
  await expect(openAsFile(file)).rejects.toThrow(cause);
});
