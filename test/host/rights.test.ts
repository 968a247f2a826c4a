import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newKey } from '@/live/protocol';
import { after, census, item } from '../support/engine';
import { startHost } from '../support/hosting';
import { gold, member, partyOf } from '../support/party';
import { until, type Visitor } from '../support/visitor';

async function table() {
  const host = await startHost();
  const characters = ['Ada', 'Bo'].map((name) =>
    member(name, { notes: `${name}’s secret`, carried: [item('pouch'), item('rope')] }),
  );
  const party = await host.seat(partyOf([], [gold(60)]), characters);
  const [ada, bo] = party.players;
  const documents = [party.viewName('master'), party.viewName('seat'), ada.name, bo.name];
  const takeGold = { type: 'give', from: 'stash', id: 'gold', to: ada.member };
  return { host, ...party, ada, bo, documents, takeGold };
}

async function expectReadsNothing(visitor: Visitor, names: string[]) {
  for (const name of names) {
    visitor.leave();
    const { refusal, document } = await visitor.open(name);
    expect([name, Boolean(refusal), document.store.clients.size]).toEqual([name, true, 0]);
  }
}

async function expectStatus(visitor: Visitor, status: number, requests: object[]) {
  for (const request of requests) expect([request, (await visitor.post(request)).status]).toEqual([request, status]);
}

describe('is refused, and reads nothing', () => {
  test('a stranger', async () => {
    const { host, documents, takeGold } = await table();
    for (const key of [newKey(), '']) {
      await expectReadsNothing(host.visit(key), documents);
      await expectStatus(host.visit(key), 401, [
        { type: 'greet' },
        takeGold,
        { type: 'createParty', party: partyOf([]), key: newKey() },
      ]);
    }
  });

  test('a removed seat, though it was connected', async () => {
    const { host, master, ada, documents, takeGold } = await table();
    await master.post({ type: 'removeSeat', seat: ada.seat });
    const kept = await master.open(ada.name);
    await kept.write({ ...kept.character(), notes: 'Written later' });
    await until(() => ada.closings.length > 0);
    expect([ada.closings[0].code, ada.sheet.character().notes]).toEqual([4401, 'Ada’s secret']);
    await expectReadsNothing(host.visit(ada.key), documents);
    await expectStatus(ada, 401, [takeGold]);
  });

  test('another seat', async () => {
    const { host, viewName, ada, bo } = await table();
    await expectReadsNothing(host.visit(bo.key), [ada.name, viewName('master')]);
    await expectStatus(bo, 403, [
      { type: 'give', from: ada.member, id: 'rope', to: bo.member },
      { type: 'give', from: bo.member, id: 'rope', to: ada.member, place: { place: 'container', id: 'pouch' } },
      { type: 'removeMember', member: ada.member },
      { type: 'addMember', member: `${ada.seat}-twin` },
      { type: 'tell', member: ada.member, line: 'a', text: 'A natural 1' },
      { type: 'removeSeat', seat: ada.seat },
      { type: 'renewSeat', seat: ada.seat, key: newKey() },
      { type: 'assign', member: ada.member, seat: bo.seat },
      { type: 'renewInvitation', key: newKey() },
      { type: 'setRules', packs: [] },
      { type: 'rollLoot', level: 20, seed: 1 },
      { type: 'endFight' },
    ]);
    const { id } = await ada.post({ type: 'give', from: 'stash', id: 'gold', to: ada.member });
    await expectStatus(bo, 409, [{ type: 'undo', request: id }]);
  });

  test('another party, even its game master', async () => {
    const { host, id, ada, documents, takeGold } = await table();
    const other = await host.seat(partyOf([], [gold(5)]), [member('Cy')]);
    for (const { key } of [other.master, other.players[0]]) await expectReadsNothing(host.visit(key), documents);
    await expectStatus(other.master, 409, [
      takeGold,
      { type: 'removeSeat', seat: ada.seat },
      { type: 'renewSeat', seat: ada.seat, key: newKey() },
    ]);
    await expectStatus(other.master, 403, [
      { type: 'deleteParty', party: id },
      { type: 'renewMaster', party: id, key: newKey() },
    ]);
    expect(census(ada.sheet.character())).toEqual({ pouch: 1, rope: 1 });
  });

  test('another origin, even with a good key', async () => {
    const { host, master, documents, takeGold } = await table();
    for (const Origin of ['http://127.0.0.1:1', 'https://example.com', 'null']) {
      await expectReadsNothing(host.visit(master.key, { Origin }), documents.slice(0, 1));
      await expectStatus(host.visit(master.key, { Origin }), 403, [takeGold]);
    }
    const own = host.visit(master.key, { Origin: host.address.slice(0, -1) });
    expect((await own.open(documents[0])).view().party.name).toBe('The Company');
  });

  test('the invitation, and the host’s own link', async () => {
    const { host, invited, documents, takeGold } = await table();
    for (const visitor of [invited, host.visit(host.key)]) {
      await expectReadsNothing(visitor, documents);
      await expectStatus(visitor, 403, [takeGold, { type: 'renewInvitation', key: newKey() }]);
    }
    await expectStatus(invited, 403, [{ type: 'createParty', party: partyOf([]), key: newKey() }]);
  });

  test('a key that has been renewed', async () => {
    const { host, id, master, invited, ada } = await table();
    const key = newKey();
    await master.post({ type: 'renewInvitation', key: newKey() });
    await master.post({ type: 'renewSeat', seat: ada.seat, key });
    await host.visit(host.key).post({ type: 'renewMaster', party: id, key: newKey() });
    host.hosting.renewKey();
    for (const old of [invited, ada, master, host.visit(host.key)]) await expectStatus(old, 401, [{ type: 'greet' }]);
    expect((await host.visit(key).open(ada.name)).character().name).toBe('Ada');
  });

  test('a seat whose character has passed to another', async () => {
    const { master, ada, bo } = await table();
    await master.post({ type: 'assign', member: ada.member, seat: bo.seat });
    const passed = await bo.open(ada.name);
    await passed.write({ ...passed.character(), notes: 'Written later' });
    await until(() => ada.sheet.refusal);
    expect(ada.sheet.character().notes).toBe('Ada’s secret');
  });

  test('everybody, once the party is deleted', async () => {
    const { host, id, master, ada, documents } = await table();
    expect((await host.visit(host.key).post({ type: 'deleteParty', party: id })).parties).toEqual([]);
    await until(() => ada.closings.length > 0);
    await expectReadsNothing(master, documents);
  });
});

test('a seat sees the others’ cards and no more, and none of a foe’s numbers', async () => {
  const { master, viewName, ada, bo } = await table();
  const seen = await bo.open(viewName('seat'));
  await master.post({ type: 'enter', entrants: [{ name: 'Ogre', initiative: 8, armorClass: 11, maxHp: 68 }] });
  await ada.sheet.write(after(ada.sheet.character(), { type: 'damage', amount: 4 }));
  await until(() => seen.cards[ada.member]?.hitPoints.current === 30);
  expect(JSON.stringify([seen.document.toJSON(), seen.cards])).not.toMatch(/secret|rope/i);
  expect(seen.view().party.fight.order[0].foe).toEqual({ name: 'Ogre' });
  expect((await master.open(viewName('master'))).view().party.fight.order[0].foe.maxHp).toBe(68);
});

test('a seat cannot write to the view', async () => {
  const { host, viewName, ada, bo } = await table();
  const own = await ada.open(viewName('seat'));
  own.document.getMap('view').set('packs', ['forged']);
  await ada.sheet.write({ ...ada.sheet.character(), notes: 'Sent after it' });
  expect((await host.visit(bo.key).open(viewName('seat'))).view().party.stash.packs).toBeUndefined();
});

test('no key is stored', async () => {
  const { host, master, invited, ada, takeGold } = await table();
  await ada.post(takeGold);
  const stored = readdirSync(host.folder)
    .map((name) => readFileSync(join(host.folder, name), 'latin1'))
    .join();
  expect(stored).toContain('The Company');
  for (const { key } of [host, master, invited, ada]) expect(stored).not.toContain(key);
});
