import { expect, test } from 'vitest';
import { library } from '@/content/library';
import type { Character } from '@/engine';
import { fieldWarnings, openRecord, openShareCode, SHARE_ROUTE } from '@/files';
import { codes, value } from '../support/engine';
import { characterIn, openAsFile, v1 } from './support';

const { sheet: _, ...LUCJA } = JSON.parse(v1('character.json'));

test.each([
  ['character file', () => characterIn(v1('character.json'))],
  ['backup', () => characterIn(v1('backup.json'))],
  ['share link', () => openShareCode(v1('link.txt').slice(SHARE_ROUTE.length), library, () => 'fresh')],
  ['stored record', () => openRecord('characters', 'lucja-v1', JSON.parse(v1('record.json'))).value as Character],
])('a version 1 %s opens whole, with the numbers that the rules give', async (_kind, open) => {
  const lucja = await open();
  expect(lucja).toEqual(LUCJA);
  expect([...codes(lucja), ...fieldWarnings(lucja)]).toEqual([]);
  const expected = {
    strength: 15 + 1 + 2,
    charisma: 10 + 1,
    armorClass: 16 + 1 + 1 + 1,
    maxHp: 10 + 7 + 6 + 3 + 7 + 5 * 3,
    initiative: 1 + 2,
    'save.dexterity': 1 + 1 + 1,
    carriedWeight: 4 + 55 + 1 + 6 + 5 + 0.5 + 2 + 0.25 + 0.25,
    weightLimit: 18 * 10,
    speed: 30 + 5 * 3,
    darkvision: 10,
    grit: 5 + 3,
  };
  expect(Object.fromEntries(Object.keys(expected).map((id) => [id, value(lucja, id)]))).toEqual(expected);
});

test('a version 1 pack opens whole, with no problems', async () => {
  const { packs } = await openAsFile(v1('pack.json'));
  expect(packs).toEqual([JSON.parse(v1('pack.json'))]);
  expect(library({ packs }).problems).toEqual([]);
});

test('a version 1 backup keeps its bin and its library apart from its roster', async () => {
  const { characters, bin, packs, faults } = await openAsFile(v1('backup.json'));
  expect([characters, bin, packs].map((list) => list.map(({ name }) => name))).toEqual([
    ['Łucja Żelazna', 'Mira Thornfield'],
    ['Old Tam'],
    ['Iron Table house rules'],
  ]);
  expect(faults).toEqual([]);
  expect(value(bin[0]!, 'maxHp')).toBe(15);
});
