import { describe, expect, onTestFinished, test } from 'vitest';
import { Database } from '@/host/Database';
import { HOST_LIMITS, newKey, REQUEST_PATH } from '@/live/protocol';
import { after, census } from '../support/engine';
import { startHost } from '../support/hosting';
import { gold, member, partyOf } from '../support/party';
import { expectEventually } from '../support/tabs';
import { until } from '../support/visitor';

async function table() {
  const host = await startHost();
  const party = await host.seat(partyOf([], [gold(60)]), [member('Ada'), member('Bo')]);
  const [ada, bo] = party.players;
  const { view } = await party.master.open(party.viewName('master'));
  const take = (player, quantity?: number) => ({
    type: 'give',
    from: 'stash',
    id: 'gold',
    to: player.member,
    quantity,
  });
  const gp = () =>
    [view().party.stash, ada.sheet.character(), bo.sheet.character()].map((one) => census(one)['gold-piece'] ?? 0);
  return { host, ...party, ada, bo, view, take, gp };
}

/** Lowers one of the host's limits for a test. */
function limit(name: keyof typeof HOST_LIMITS, value: number) {
  const usual = HOST_LIMITS[name];
  HOST_LIMITS[name] = value;
  onTestFinished(() => void (HOST_LIMITS[name] = usual));
}

test('two players who take the last 60 gold at once cannot both have it', async () => {
  const { ada, bo, take, gp } = await table();
  const replies = await Promise.all([ada, bo].map((player) => player.post(take(player))));
  expect(replies.filter(({ ok }) => !ok).map(({ message }) => message)).toEqual([
    'The stash: That item is no longer there.',
  ]);
  await expectEventually(gp).toEqual(replies[0].ok ? [0, 60, 0] : [0, 0, 60]);
});

test('a request that is sent again is done once, and answered alike', async () => {
  const { ada, take, gp, view } = await table();
  const replies = await Promise.all([1, 2, 3].map(() => ada.post(take(ada, 10), 'same')));
  expect(replies.map(({ message }) => message)).toEqual(Array(3).fill('Ada took Gold Piece ×10 from the stash.'));
  await expectEventually(gp).toEqual([50, 10, 0]);
  expect(view().party.log.filter(({ text }) => text.includes('took'))).toHaveLength(1);
});

test('a hand-over is undone once, and can be made again', async () => {
  const { ada, take, gp, view } = await table();
  const taken = await ada.post(take(ada, 10));
  const undone = await ada.post({ type: 'undo', request: taken.id });
  expect((await ada.post({ type: 'undo', request: taken.id })).ok).toBe(false);
  await expectEventually(() => [gp(), view().party.log.at(-1).text]).toEqual([
    [60, 0, 0],
    'Undone: Ada took Gold Piece ×10 from the stash.',
  ]);
  await ada.post({ type: 'undo', request: undone.id });
  await expectEventually(gp).toEqual([50, 10, 0]);
});

test.each([4, 10])('a hand-over is not undone once %i of its 10 gold have been spent', async (quantity) => {
  const { ada, take, gp } = await table();
  const { id } = await ada.post(take(ada, 10));
  await expectEventually(gp).toEqual([50, 10, 0]);
  const [{ id: coins }] = ada.sheet.character().carried;
  await ada.sheet.write(after(ada.sheet.character(), { type: 'discard', id: coins, quantity }));
  expect((await ada.post({ type: 'undo', request: id })).message).toBe('There has been a later change to an item.');
  expect(gp()).toEqual([50, 10 - quantity, 0]);
});

test('a sheet that is no character is named as such, takes no gold, and harms no other', async () => {
  const { ada, bo, take, view } = await table();
  ada.sheet.document.getMap('fields').set('["classes"]', 'many');
  await until(() => view().faults[ada.member]);
  expect(view().faults[ada.member]).toContain('classes');
  expect([(await ada.post(take(ada))).ok, (await bo.post(take(bo))).ok]).toEqual([false, true]);
});

test('a wound that two devices both heal is mended by the host, so that the next one shows', async () => {
  const { master, viewName, ada, bo } = await table();
  const { view, cards } = await bo.open(viewName('seat'));
  const shown = () => cards[ada.member]?.hitPoints.current;
  await ada.sheet.write(after(ada.sheet.character(), { type: 'damage', amount: 10 }));
  await expectEventually(shown).toBe(24);
  const other = await master.open(ada.name);
  await Promise.all(
    [ada.sheet, other].map((sheet) => sheet.write(after(sheet.character(), { type: 'heal', amount: 10 }))),
  );
  await expectEventually(() => ada.sheet.document.getMap('amounts').get('host ["play","damage"]')).toBe(10);
  await ada.sheet.write(after(ada.sheet.character(), { type: 'damage', amount: 4 }));
  await expectEventually(shown).toBe(30);
  ada.sheet.document.getMap('fields').set('["play","inspiration"]', 'lots');
  await expectEventually(() => view().faults[ada.member]).toContain('play.inspiration');
});

test('a long evening’s updates are folded, and still all there', async () => {
  const { host, ada } = await table();
  for (let count = 1; count <= 230; count++)
    await ada.sheet.write({ ...ada.sheet.character(), play: { experience: count } });
  ada.leave();
  expect((await host.visit(ada.key).open(ada.name)).character().play.experience).toBe(230);
});

test.each([
  ['{"id":', /JSON/],
  ['{"id":"a","request":{"type":"fly"}}', /request\.type/],
  ['{"id":"a","request":{"type":"give","from":"stash","id":"gold"}}', /request\.to/],
  ['{"id":"a","request":{"type":"setRules","packs":[{"format":"other"}]}}', /not a homebrew pack/],
])('the request %s is refused with its cause', async (body, cause) => {
  const { host, master } = await table();
  const response = await fetch(host.address + REQUEST_PATH, {
    method: 'POST',
    headers: { Authorization: `Bearer ${master.key}` },
    body,
  });
  expect([response.status, (await response.json()).message]).toEqual([400, expect.stringMatching(cause)]);
});

test('a second host cannot use the same folder', async () => {
  await expect(Database.open((await startHost()).folder, 1e9)).rejects.toThrow('Another host is using it.');
});

describe('the limit on', () => {
  test('seats', async () => {
    const { invited } = await table();
    const replies = [];
    for (let seat = 3; seat <= 13; seat++)
      replies.push(await invited.post({ type: 'takeSeat', name: 'Cy', key: newKey() }));
    expect(replies.map(({ ok }) => ok)).toEqual([...Array(10).fill(true), false]);
    expect(replies.at(-1).message).toBe('A party has 12 seats at most. The game master can remove one.');
  });

  test('parties', async () => {
    limit('parties', 1);
    const { host } = await table();
    const reply = await host.visit(host.key).post({ type: 'createParty', party: partyOf([]), key: newKey() });
    expect(reply.message).toMatch(/parties at most/);
  });

  test('devices', async () => {
    limit('devices', 2);
    const { host, ada } = await table();
    const refusal = async () => (await host.visit(ada.key).open(ada.name)).refusal;
    expect([await refusal(), await refusal()]).toEqual([undefined, 'One link can be open in 2 tabs at most.']);
  });

  test('the rate of requests', async () => {
    limit('windowSeconds', 3600);
    const { bo, ada } = await table();
    const replies = await Promise.all(Array.from({ length: 100 }, () => bo.post({ type: 'greet' })));
    // Bo's first request brought his character.
    expect(replies.filter(({ status }) => status === 429)).toHaveLength(1);
    expect((await ada.post({ type: 'greet' })).ok).toBe(true);
  });

  test('the rate of messages', async () => {
    limit('windowSeconds', 3600);
    const { ada } = await table();
    for (let count = 0; count < HOST_LIMITS.messages; count++) ada.sheet.document.getText('notes').insert(0, 'a');
    await until(() => ada.closings.length > 0);
    expect(ada.closings[0]).toEqual({ code: 4429, reason: expect.stringContaining('too much at once') });
  });

  test('the size of a message or a request', async () => {
    limit('messageBytes', 50_000);
    const { ada } = await table();
    const text = 'a'.repeat(60_000);
    expect((await ada.post({ type: 'tell', member: ada.member, line: 'a', text })).status).toBe(413);
    await ada.sheet.write({ ...ada.sheet.character(), notes: text });
    expect(ada.closings[0].code).toBe(1009);
  });

  test('the size of a character', async () => {
    limit('characterBytes', 50_000);
    const { master, ada } = await table();
    await ada.sheet.write({ ...ada.sheet.character(), notes: 'a'.repeat(60_000) });
    expect(ada.sheet.refusal).toBe('The host keeps 0.05 MB of one character at most.');
    expect((await master.open(ada.name)).character().notes).toBeUndefined();
  });

  test('storage, where nothing is acknowledged that was not stored', async () => {
    limit('storageBytes', 120_000);
    const { master, ada, gp } = await table();
    await ada.sheet.write({ ...ada.sheet.character(), notes: 'a'.repeat(99_000) });
    expect([ada.sheet.refusal, ada.sheet.provider.hasUnsyncedChanges]).toEqual([
      expect.stringContaining('no room left'),
      true,
    ]);
    const move = { type: 'editItem', id: 'gold', note: 'a'.repeat(99_000) };
    expect((await master.post({ type: 'inStash', move })).status).toBe(507);
    expect((await master.post({ type: 'inStash', move: { type: 'discard', id: 'gold', quantity: 1 } })).ok).toBe(true);
    await expectEventually(gp).toEqual([59, 0, 0]);
  });

  test('what a device may send: no message for the others', async () => {
    const { ada } = await table();
    ada.sheet.provider.sendStateless('Hello');
    await until(() => ada.closings.length > 0);
    expect(ada.closings[0].code).toBe(4400);
  });
});
