// Devices edit, hand things over, drop offline and come back at random, and the host restarts among it all. There are
// no sockets, so a seed always plays the same game.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import * as Y from 'yjs';
import { library } from '@/content/library';
import { attempt, drawOne, inventoryOf, Refused, seededDice, sum } from '@/engine';
import { Database } from '@/host/Database';
import { Host } from '@/host/Host';
import { changesBetween, characterIn, writeChanges } from '@/live/document';
import { newKey } from '@/live/protocol';
import { bag, item } from '../support/engine';
import { gold, goodsOf, member, partyOf } from '../support/party';

const MEMBERS = ['ada', 'bo'];
const STEPS = 120;

const kit = () => [
  bag('backpack', item('torch', { quantity: 6 }), bag('pouch', gold(40, 'purse'))),
  bag('sack', item('torch', { id: 'spare', quantity: 3 })),
  gold(100),
  item('pearl'),
];

async function play(seed: number) {
  const dice = seededDice(seed);
  const folder = mkdtempSync(join(tmpdir(), 'haversack-model-'));
  const database = await Database.open(folder, 1e9);
  onTestFinished(() => (database.close(), rmSync(folder, { recursive: true })));
  const house = { database, addresses: [], isHere: () => true };
  let host = new Host(house);
  let ids = 0;
  const party = partyOf([], [gold(60), item('chest')]);
  const { access } = host.answer({ role: 'host' }, 'first', { type: 'createParty', party, key: newKey() });
  const room = () => host.room(access.party);
  const ask = (request: object, id = `request${++ids}`) => {
    try {
      return { id, ...host.answer(access, id, request) };
    } catch (error) {
      if (error instanceof Refused) return { id, ok: false };
      throw error;
    }
  };
  const devices = MEMBERS.flatMap((id) =>
    ['phone', 'laptop', 'master'].map((kind) => ({ id, name: id + kind, doc: new Y.Doc(), isOnline: true })),
  );
  function exchange({ id, doc }: (typeof devices)[number]) {
    room().member(id).receive(Y.encodeStateAsUpdate(doc));
    // A device may hear of a merge before the host has mended it.
    if (dice(2) === 1) room().member(id).character();
    Y.applyUpdate(doc, Y.encodeStateAsUpdate(room().member(id).load(new Y.Doc())));
  }
  const start = MEMBERS.map((id) => member(id, { carried: kit(), adjustments: [{ stat: 'maxHp', add: 900 }] }));
  for (const character of start) {
    ask({ type: 'addMember', member: character.id, character: character.id });
    const first = devices.find(({ id }) => id === character.id);
    writeChanges(first.doc, first.name, changesBetween(undefined, character));
  }
  devices.forEach(exchange);

  const done = { wounds: 0, offlineEdits: 0, handOvers: [] as { id: string; request: object }[] };
  const anyItem = (character) => drawOne([...inventoryOf(character).values()], dice)?.owned ?? { id: 'none' };
  function edit(device: (typeof devices)[number]) {
    const before = characterIn(device.doc, device.id);
    const [{ id, quantity = 1 }, other] = [anyItem(before), anyItem(before)];
    const move = drawOne(
      [
        { type: 'damage', amount: dice(5) },
        { type: 'moveItem', id, to: { place: 'container', id: other.id } },
        { type: 'moveItem', id, quantity: dice(quantity), to: { place: 'container', id: other.id } },
        { type: 'moveItem', id, to: { place: 'carried' } },
        { type: 'split', id, quantity: dice(quantity) },
        { type: 'merge', id },
        { type: 'describe', notes: `${before.notes ?? ''}${device.name} ` },
      ],
      dice,
    );
    const result = attempt(before, move, library(before), () => `item${++ids}`);
    if (!result.ok) return;
    writeChanges(device.doc, device.name, changesBetween(before, result.character));
    done.wounds += move.amount ?? 0;
    if (device.isOnline) exchange(device);
    else done.offlineEdits++;
  }
  function flip(device: (typeof devices)[number]) {
    device.isOnline = !device.isOnline;
    if (device.isOnline) exchange(device);
  }
  function handOver() {
    const [from, to] = [drawOne([...MEMBERS, 'stash'], dice), drawOne([...MEMBERS, 'stash'], dice)];
    const table = room().table();
    const { id, quantity = 1 } = anyItem(table.characters.get(from) ?? table.party.stash);
    const request = { type: 'give', from, to, id, quantity: dice(2) === 1 ? dice(quantity) : undefined };
    const reply = ask(request);
    if (reply.ok) done.handOvers.push({ id: reply.id, request });
  }
  for (let step = 0; step < STEPS; step++) {
    const [device, roll, earlier] = [drawOne(devices, dice), dice(20), drawOne(done.handOvers.slice(-3), dice)];
    if (roll <= 10) edit(device);
    else if (roll <= 14) handOver();
    else if (roll <= 17) flip(device);
    else if (roll === 18 && earlier) ask({ type: 'undo', request: earlier.id });
    else if (roll === 19 && earlier) ask(earlier.request, earlier.id);
    else host = new Host(house);
  }
  devices.forEach(exchange);
  const end = room().table();
  devices.forEach(exchange);
  return { before: [...start, party.stash], end, devices, done };
}

const RUNS = Number(process.env.RUNS ?? 10);

test.each(Array.from({ length: RUNS }, (_, at) => at + 1))(
  'game %i converges, and conserves goods and wounds',
  async (seed) => {
    const { before, end, devices, done } = await play(seed);
    for (const { id, doc } of devices) expect(characterIn(doc, id)).toEqual(end.characters.get(id));
    expect(goodsOf([...end.characters.values(), end.party.stash])).toEqual(goodsOf(before));
    expect(sum(end.characters.values(), ({ play: state }) => state?.damage ?? 0)).toBe(done.wounds);
    expect(Math.min(done.offlineEdits, done.handOvers.length)).toBeGreaterThan(0);
  },
);
