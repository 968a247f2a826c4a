import { expect, test } from 'vitest';
import { library } from '@/content/library';
import { alliesOf, countersOf, hitPointsOf, leftOf } from '@/engine';
import { fieldWarnings, openShareCode, SHARE_ROUTE } from '@/files';
import { after, sheetOf, value, values } from '../support/engine';
import { asked, hitPoints, left, running, testOf, using } from '../support/rolls';
import { characterIn, inPlay, openAsFile } from './support';

const jsonIn = (name: string) => JSON.parse(String(inPlay(name)));
const { sheet: _oda, ...ODA } = jsonIn('character.json');
const { sheet: _bram, ...BRAM } = jsonIn('character-2014.json');
const PACK = jsonIn('pack.json');

test.each([
  ['file', () => characterIn(inPlay('character.json')), ODA],
  ['PDF', () => characterIn(inPlay('sheet.pdf')), ODA],
  ['backup', async () => (await openAsFile(inPlay('backup.json'))).characters.find(({ id }) => id === 'oda')!, ODA],
  ['backup with shared packs', () => characterIn(inPlay('backup-shared.json')), ODA],
  [
    'share link',
    () => openShareCode(String(inPlay('link.txt')).slice(SHARE_ROUTE.length), library, () => 'fresh'),
    { ...ODA, portrait: undefined },
  ],
])('a character in play opens whole from a %s, and all that was running still is', async (_kind, open, whole) => {
  const oda = await open();
  expect(oda).toEqual(whole);
  expect([...sheetOf(oda).problems, ...fieldWarnings(oda)]).toEqual([]);
  // Mage Armor, Dexterity, and the mode of her stance.
  expect(value(oda, 'armorClass')).toBe(13 + 2 + 1);
  // Three levels of a wizard with Constitution 16. She took 6, and then 2 were drained.
  const max = 6 + 4 + 4 + 3 * 3;
  expect(hitPoints(oda)).toBe(`${max - 6} of ${max - 2}`);
  expect(running(oda).sort()).toEqual([
    'Bless: 10 rounds',
    expect.stringMatching(/^Heron Stance/),
    expect.stringMatching(/^Mage Armor/),
  ]);
  expect([left(oda, 'Wisp Jar'), left(oda, 'Heron Stance')]).toEqual([3 - 1, 2 - 1]);
  expect(leftOf(countersOf(sheetOf(oda)).get('slots.level1')!)).toBe(4 - 1);
  const [mule, hound] = alliesOf(sheetOf(oda));
  expect([mule.ally.name, oda.stash]).toMatchObject(['Turnip', [{ item: 'tent', ally: mule.ally.id }]]);
  expect(hitPointsOf(hound.sheet)).toMatchObject({ max: 5 + 2 * 3, current: 5 + 2 * 3 - 4 });
});

test('a druid of the 2014 rules opens whole, and is still a wounded wolf', async () => {
  const bram = await characterIn(inPlay('character-2014.json'));
  expect(bram).toEqual(BRAM);
  expect([...sheetOf(bram).problems, ...fieldWarnings(bram)]).toEqual([]);
  expect(values(bram, 'strength', 'wisdom', 'armorClass', 'speed')).toEqual([12, 15, 13, 40]);
  expect(hitPoints(bram)).toBe(`${11 - 3} of 11`);
  // Two levels of a druid, with a half-orc's Constitution of 15.
  expect(hitPoints(after(bram, { type: 'takeShape', creature: null }))).toBe('17 of 17');
});

test('a pack with rolls, durations, costs, tables and creatures opens whole, and they work', async () => {
  const { packs } = await openAsFile(inPlay('pack.json'));
  expect(packs).toEqual([PACK]);
  expect(library({ packs }).problems).toEqual([]);
  const oda = { ...(await characterIn(inPlay('character.json'))), packs };
  expect(asked(testOf(oda, 'save.dexterity'))).toContain('In water?');
  const healed = after(oda, using(oda, 'leech-craft', { amount: 1, onSelf: true }));
  expect([hitPoints(healed), left(healed, 'Leech Craft')]).toEqual([`${17 + 2} of 21`, 10 - 1]);
  expect(value(after(oda, { type: 'passTime', amount: 10, unit: 'minutes' }), 'armorClass')).toBe(13 + 2);
  expect(after(oda, { type: 'dawn', seed: 1 }).allies).toMatchObject([{ name: 'Turnip' }]);
});

test('a backup brings back both bins, the restore points and the games', async () => {
  const { characters, bin, packs, packBin, history, games } = jsonIn('backup.json');
  const opened = await openAsFile(inPlay('backup.json'));
  expect(opened).toEqual({ characters, bin, packs, packBin, history, games, faults: [] });
  expect([opened.bin, opened.packBin]).toMatchObject([[{ name: 'Wick' }], [{ name: 'First try' }]]);
  expect(opened.history.map(({ reason, character }) => [reason, value(character, 'level')])).toEqual([
    ['day', 3],
    ['level', 2],
  ]);
  expect(JSON.parse(opened.games.storm!).scores).toMatchObject([{ score: 1200 }]);
});

test('a version 2 backup gives its shared pack to the library too', async () => {
  expect(jsonIn('backup-shared.json')).toMatchObject({ version: 2, packs: [{ sharedPack: 0 }] });
  expect(await openAsFile(inPlay('backup-shared.json'))).toMatchObject({ packs: [PACK], faults: [] });
});
