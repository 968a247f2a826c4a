// The host runs as a process of its own, and is killed in the middle of play.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { seededDice } from '@/engine';
import { census } from '../support/engine';
import { hostProcess } from '../support/hostProcess';
import { gold, member, partyOf } from '../support/party';
import { seated, until, visitor } from '../support/visitor';

const KILLS = 4;
const GOLD = 5000;

/** Inside the project, so that it finds SQLite. */
async function builtCommand() {
  const outDir = mkdtempSync(resolve('node_modules/.host-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  writeFileSync(join(outDir, 'package.json'), '{"type":"module"}');
  await build({ logLevel: 'error', build: { ssr: 'src/cli/main.ts', outDir, emptyOutDir: false } });
  return join(outDir, 'main.js');
}

test('no acknowledged change is lost, and no hand-over is half done or done twice', { timeout: 180_000 }, async () => {
  const host = await hostProcess(await builtCommand());
  const visitors = [];
  const visit = (key: string) => visitors[visitors.push(visitor(host.address, key)) - 1];
  onTestFinished(() => (visitors.forEach(({ leave }) => leave()), host.remove()));
  const { master, players, viewName } = await seated(visit, host.key(), partyOf([], [gold(GOLD)]), [
    member('Ada'),
    member('Bo'),
  ]);
  const dice = seededDice(1);
  const sent = players.map(() => ({ ids: [] as string[], answered: 0, experience: 0 }));
  const take = (at: number, id: string) =>
    players[at].post({ type: 'give', from: 'stash', id: 'gold', to: players[at].member, quantity: 1 }, id);

  /** What the host has, as a device that has never been here reads it. */
  async function read() {
    const fresh = visit(master.key);
    const stash = census((await fresh.open(viewName('master'))).view().party.stash)['gold-piece'];
    const characters = [];
    for (const { name } of players) characters.push((await fresh.open(name)).character());
    fresh.leave();
    return { stash, characters, purses: characters.map((one) => census(one)['gold-piece'] ?? 0) };
  }

  for (let kill = 0; kill < KILLS; kill++) {
    let isAlive = true;
    const taking = sent.map(async (own, at) => {
      while (isAlive) {
        own.ids.push(`take${own.ids.length}`);
        if ((await take(at, own.ids.at(-1)).catch(() => undefined))?.ok) own.answered++;
        else return;
      }
    });
    const writing = sent.map(async (own, at) => {
      const sheet = await visit(players[at].key).open(players[at].name);
      for (let count = 0; count < 200 && !sheet.refusal; count++) {
        const experience = (sheet.character().play?.experience ?? 0) + 1;
        await sheet.write({ ...sheet.character(), play: { experience } });
        if (!sheet.refusal) own.experience = experience;
      }
    });
    const [target, written] = [sent[0].answered + 3 + dice(8), sent[1].experience];
    await until(() => sent[0].answered >= target && sent[1].experience > written);
    isAlive = false;
    await host.stop('SIGKILL');
    await Promise.all([...taking, ...writing]);
    // No device is left to send anything again.
    for (const one of visitors) one.leave();
    await host.restart();

    const { stash, purses, characters } = await read();
    expect(stash + purses[0] + purses[1]).toBe(GOLD);
    for (const [at, own] of sent.entries()) {
      expect(purses[at]).toBeGreaterThanOrEqual(own.answered);
      expect(characters[at].play.experience).toBeGreaterThanOrEqual(own.experience);
      for (const id of own.ids.slice(-3)) expect((await take(at, id)).ok).toBe(true);
      own.answered = own.ids.length;
    }
    expect((await read()).purses).toEqual(sent.map(({ ids }) => ids.length));
  }
});
