import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll, expect, test } from 'vitest';
import { run } from '@/cli/run';
import { version } from '../../package.json';

const MIRA = 'src/content/examples/mira.json';
const folder = mkdtempSync(join(tmpdir(), 'haversack-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function haversack(...args: string[]) {
  const said = { out: '', error: '' };
  const status = await run(args, { out: (text) => (said.out += text), error: (text) => (said.error += text) });
  return { ...said, status };
}

function fileOf(fields: object): string {
  const path = join(folder, 'hero.json');
  writeFileSync(path, JSON.stringify({ format: 'haversack-character', version: 1, ...fields }));
  return path;
}

test('a sheet shows a person each final ability with its parts', async () => {
  const { out, status } = await haversack('sheet', MIRA);
  expect(out).toMatch(/^Mira Thornfield\n/);
  expect(out).toMatch(/Strength +20 \(\+5\), save \+7 +Burly 15, /);
  expect(status).toBe(0);
});

test('--json gives a script the values, parts and problems', async () => {
  const { name, stats, problems } = JSON.parse((await haversack('sheet', MIRA, '--json')).out);
  expect([name, stats.strength.value, stats.strength.parts.length]).toEqual(['Mira Thornfield', 20, 5]);
  expect(stats.strength.parts[0]).toEqual({ source: 'Burly', op: 'base', value: 15 });
  expect(problems).toContainEqual({ code: 'choice-open', severity: 'todo', message: 'Choose 3 Ranger skills.' });
});

test('an embedded pack changes a formula and adds a stat', async () => {
  const { out } = await haversack('sheet', 'test/fixtures/v1/character.json');
  expect(out).toMatch(/Load +74 of 180 lb/);
  expect(out).toMatch(/House rules\n +Grit +8/);
});

test('a broken rule gives status 1 and still a sheet, and a misspelled field only a warning', async () => {
  expect(await haversack('sheet', fileOf({ worn: [{ item: 'plate-armor' }] }))).toMatchObject({
    status: 1,
    out: expect.stringMatching(/Abilities.*Error: .*Plate Armor/s),
  });
  expect(await haversack('sheet', fileOf({ nmae: 'Bo' }))).toMatchObject({
    status: 0,
    out: expect.stringContaining('Warning: The field "nmae"'),
  });
});

test('a player’s text cannot steer the terminal, and is unchanged in JSON', async () => {
  const name = '\u001B[2JBo\nError: \u009B\u202E';
  const path = fileOf({ name, carried: [{ item: name }] });
  const [text, json] = [await haversack('sheet', path), await haversack('sheet', path, '--json')];
  const refusal = await haversack('sheet', name);
  expect((text.out + json.out + refusal.error).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
  expect(text.out.split('\n')[0]).toBe('\\u001b[2JBo\\u000aError: \\u009b\\u202e');
  expect(JSON.parse(json.out).name).toBe(name);
});

test.each([
  [['sheet', 'no-such.json'], 'Cannot read no-such.json. There is no such file.'],
  [['sheet', 'test'], 'It is a folder.'],
  [['sheet', 'LICENSE'], 'It is not JSON'],
  [['sheet', 'test/fixtures/v1/pack.json'], 'It is a homebrew pack, not a character.'],
  [['sheet'], '"sheet" takes one file.'],
  [['shet', MIRA], 'There is no command "shet".'],
  [['--prot', '80'], "Unknown option '--prot'."],
  [['host', '--listen', 'the room'], '--listen takes an IP address such as 0.0.0.0, not "the room".'],
  [['host', '--json'], '"host" takes only --port, --listen and --data.'],
  [['host', '--data', 'LICENSE'], 'LICENSE cannot hold the parties.'],
  [['--data', 'here'], '--listen and --data go with "host".'],
  [['--port', '70000'], '--port takes a number from 0 to 65535'],
])('haversack %j gives status 2 and one line that says why', async (args, cause) => {
  const { out, error, status } = await haversack(...args);
  expect([out, status]).toEqual(['', 2]);
  expect(error).toContain(cause);
  expect(error.trimEnd()).not.toContain('\n');
});

test('--help and --version answer', async () => {
  expect(await haversack('--help')).toMatchObject({ status: 0, out: expect.stringContaining('haversack sheet FILE') });
  expect(await haversack('--version')).toMatchObject({ status: 0, out: `${version}\n` });
});

test('a busy port is named, with the way out', async () => {
  const busy = createServer().listen(0, '127.0.0.1');
  await once(busy, 'listening');
  const { port } = busy.address() as AddressInfo;
  const { error, status } = await haversack('--port', String(port));
  busy.close();
  expect([error, status]).toEqual([`haversack: Port ${port} is already in use. Choose another with --port.\n`, 2]);
});

async function piped(text: string, ...args: string[]) {
  const said = { out: '', error: '' };
  const status = await run(args, {
    out: (more) => (said.out += more),
    error: (more) => (said.error += more),
    input: () => Readable.from([Buffer.from(text)]),
  });
  return { ...said, status };
}

const PALADIN = {
  classes: [{ class: 'paladin', level: 5 }],
  innate: { strength: { score: 18 }, constitution: { score: 14 }, charisma: { score: 14 } },
  worn: [{ item: 'plain-clothes' }, { item: 'chain-mail' }, { item: 'ring-of-fire-resistance', attuned: true }],
  held: [{ item: 'longsword' }],
  choices: { 'class:paladin/spellcasting/prepared': ['command'] },
};

test('apply prints a file that sheet reads from standard input, with hit points, attacks, spells and pools', async () => {
  const moves = [
    { type: 'damage', amount: 15, damageType: 'Fire' },
    { type: 'cast', power: 'command' },
  ];
  const applied = await haversack('apply', fileOf(PALADIN), ...moves.map((move) => JSON.stringify(move)));
  expect([applied.status, applied.error]).toEqual([0, '']);
  const sheet = JSON.parse((await piped(applied.out, 'sheet', '-', '--json')).out);
  expect(sheet).toMatchObject({
    ruleset: 'srd-5.2',
    hitPoints: { current: 37, max: 44, temp: 0, deathSaves: { successes: 0, failures: 0 } },
  });
  expect(sheet.attacks[0]).toEqual({ name: 'Longsword', toHit: 7, damage: '1d8+4', damageType: 'slashing' });
  expect(sheet.spells).toContainEqual({ id: 'command', name: 'Command', source: 'Paladin', ready: true, dc: 13 });
  expect(sheet.counters).toEqual(
    expect.arrayContaining([
      { name: 'Level 1 slots', left: 3, max: 4 },
      { name: 'Hit dice (d10)', left: 5, max: 5 },
      { name: 'Channel Divinity', left: 2, max: 2 },
    ]),
  );
  expect([sheet.stats['skill.stealth'].roll, sheet.stats['skill.athletics'].roll]).toEqual(['disadvantage', undefined]);
});

test('a refused move exits 1 with its code and message, and prints no file', async () => {
  expect(
    await haversack(
      'apply',
      fileOf(PALADIN),
      '{"type":"heal","amount":1}',
      '{"type":"spendHitDie","sides":10,"roll":4}',
    ),
  ).toEqual({
    out: '',
    error: 'haversack: move 2 is refused. nothing-to-do: You are at full health, so the hit die would be wasted.\n',
    status: 1,
  });
});

test.each([
  ['{"type":"explode"}', 'In move 1, type cannot be "explode".'],
  ['{"amount":3}', 'In move 1, type is missing.'],
  ['{"type":"constructor"}', 'In move 1, type cannot be "constructor".'],
  ['{"type":"damage"}', 'In move 1, amount is missing.'],
  ['{"type":"damage","amount":"lots"}', 'In move 1, amount should be a number, but is "lots".'],
  ['{"type":"damage","amount":3,"damagetype":"fire"}', 'In move 1, it has no field "damagetype".'],
  [
    '{"type":"batch","moves":[{"type":"moveItem","id":"a","to":{"place":"moon"}}]}',
    'In move 1, moves[0].to.place cannot be "moon".',
  ],
  ['{"type":"addEffect"}', 'In move 1, it should have either "power" or "item".'],
  ['[]', 'In move 1, it should be an object, but is a list.'],
  ['damage', 'Cannot read move 1.'],
])('the malformed move %s exits 2, and is named', async (move, told) => {
  expect(await haversack('apply', fileOf(PALADIN), move)).toEqual({
    out: '',
    error: expect.stringContaining(told),
    status: 2,
  });
});

test('standard input that is empty, or too large, is refused as a file is', async () => {
  expect(await piped('', 'sheet', '-')).toMatchObject({
    status: 2,
    error: expect.stringContaining('Cannot read standard input.'),
  });
  expect((await piped(' '.repeat(5_000_001), 'sheet', '-')).error).toContain('5 MB');
});

test('convert writes a Foundry actor, and a PDF that sheet reads again', async () => {
  const actor = JSON.parse((await haversack('convert', MIRA, '--to', 'foundry')).out);
  expect(actor).toMatchObject({ name: 'Mira Thornfield', type: 'character', _stats: { systemId: 'dnd5e' } });
  const pdf = join(folder, 'mira.pdf');
  expect(await haversack('convert', MIRA, '--to', 'pdf', '--paper', 'A4', '--out', pdf)).toMatchObject({ status: 0 });
  expect(await haversack('sheet', pdf)).toEqual(await haversack('sheet', MIRA));
  expect((await haversack('convert', MIRA, '--to', 'pdf', '--paper', 'a3')).error).toContain('a4 or letter, not "a3"');
});
