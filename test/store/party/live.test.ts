import { expect, onTestFinished, test, vi } from 'vitest';
import { library } from '@/content/library';
import { backupPieces, characterText } from '@/files';
import { newKey } from '@/live/protocol';
import { everything } from '@/store/everything';
import { forget } from '@/store/party/hosted';
import { tellParties } from '@/store/party/rolls';
import { send } from '@/store/party/sending';
import { updateOf } from '@/store/records';
import { restorePointsOf } from '@/store/storage/restorePoints';
import { bag, census, into, item, layout, send as moveTo } from '../../support/engine';
import { startHost } from '../../support/hosting';
import { gold, member, partyOf } from '../../support/party';
import { expectEventually } from '../../support/tabs';
import { until } from '../../support/visitor';

/** A game master, and a player who has brought Ada and has her open. */
async function table() {
  const host = await startHost();
  const { id, master, invited } = await host.seat(partyOf([], [gold(60)]), []);
  const key = newKey();
  const pass = { key, seat: (await invited.post({ type: 'takeSeat', name: 'Player', key })).access.seat };
  const [laptop, phone] = [host.device(), host.device()];
  const [gm, player] = [await laptop.openTab(), await phone.openTab()];
  player.keep(member('Other'));
  player.showCharacter(member('Ada', { carried: [bag('backpack', item('rope')), item('pearl')] }));
  await Promise.all([gm.enter(id, { key: master.key }), player.enter(id, pass)]);
  await send(player.app, id, { type: 'addMember', member: 'ada', character: 'ada' });
  await expectEventually(gm.names).toEqual(['Ada']);
  await expectEventually(() => [gm, player].map((tab) => tab.party().members.length)).toEqual([1, 1]);
  gm.switchTo(gm.named('Ada').id);
  return { host, id, master, pass, laptop, phone, gm, player, ada: gm.party().members[0].id };
}

const damage = (tab) => tab.named('Ada')?.play?.damage ?? 0;
const hurt = (tab, amount: number) => tab.dispatch({ type: 'damage', amount });

test('a character is live on the game master’s screen and on a second device, and Undo takes back only one’s own', async () => {
  const { host, id, pass, gm, player } = await table();
  const tablet = await host.device().openTab();
  await tablet.enter(id, pass);
  hurt(player, 5);
  await expectEventually(() => [gm, tablet].map(damage)).toEqual([5, 5]);
  hurt(gm, 3);
  await expectEventually(() => player.notice().message).toBe('Ada: hit points 29 → 26.');
  player.pressUndo();
  await expectEventually(() => [player, gm, tablet].map(damage)).toEqual([3, 3, 3]);
  expect([gm.names(), tablet.names()]).toEqual([['Ada'], ['Ada']]);
});

test('with two tabs open, each change counts once', async () => {
  const { phone, gm, player } = await table();
  const second = await phone.openTab();
  await expectEventually(() => second.presence().status).toBe('live');
  for (const tab of [player, second, gm, player, second, gm]) hurt(tab, 2);
  await expectEventually(() => [player, second, gm].map(damage)).toEqual([12, 12, 12]);
  second.rename('Adah');
  await expectEventually(gm.names).toEqual(['Adah']);
  expect([player.names(), gm.character().play.damage]).toEqual([['Adah', 'Other'], 12]);
});

test('play goes on offline and across a reload, and merges with what the game master did', async () => {
  const { id, phone, gm, player, ada } = await table();
  phone.setOnline(false);
  await expectEventually(() => player.presence().status).toBe('offline');
  hurt(player, 5);
  player.dispatch(moveTo('pearl', into('backpack')));
  const refused = await send(player.app, id, { type: 'give', from: 'stash', id: 'gold', to: ada });
  expect(refused.message).toBe('That needs the host, and this device is offline.');
  // It closes before its last change is stored.
  hurt(player, 1);
  player.close();

  hurt(gm, 3);
  await send(gm.app, id, { type: 'give', from: ada, id: 'backpack', to: 'stash' });
  const reloaded = await phone.openTab();
  expect([damage(reloaded), census(reloaded.party().stash)]).toEqual([6, { 'gold-piece': 60 }]);
  phone.setOnline(true);
  const seen = (tab) => [damage(tab), layout(tab.named('Ada').carried), layout(tab.party().stash.stash)];
  await expectEventually(() => [reloaded, gm].map(seen)).toEqual(
    Array(2).fill([9, 'pearl', 'gold-piece×60, backpack(rope)']),
  );
});

test('a thing can be handed over the moment that it is made, and Undo asks the host', async () => {
  const { id, gm, player, ada } = await table();
  player.dispatch({ type: 'addItem', spec: { item: 'dagger' }, to: { place: 'carried' } });
  const dagger = player.character().carried.at(-1).id;
  expect((await send(player.app, id, { type: 'give', from: ada, id: dagger, to: 'stash' })).ok).toBe(true);
  const daggers = () => [gm.party().stash, player.character()].map((one) => census(one).dagger ?? 0);
  await expectEventually(daggers).toEqual([1, 0]);
  player.pressUndo();
  player.pressUndo();
  await expectEventually(daggers).toEqual([0, 1]);
  expect(player.notice().message).toBe('Undone: Ada put Dagger in the stash.');
  player.pressRedo();
  await expectEventually(daggers).toEqual([1, 0]);
});

test('a hand-over is made once, though it is pressed twice and its answer is lost', async () => {
  const { id, phone, gm, player, ada } = await table();
  phone.network.losesAnswers = 1;
  const take = () => send(player.app, id, { type: 'give', from: 'stash', id: 'gold', to: ada, quantity: 10 });
  expect((await Promise.all([take(), take()])).map(({ ok }) => ok)).toEqual([true, true]);
  await expectEventually(() => [gm.party().stash, gm.named('Ada')].map((one) => census(one)['gold-piece'])).toEqual([
    50, 10,
  ]);
});

test('rolls reach everybody’s log, and a gift is told to its taker', async () => {
  const { id, gm, player, ada } = await table();
  tellParties(player.app, 'ada', 'roll', 'Stealth 17');
  await expectEventually(() => gm.party().log.at(-1).text).toBe('Ada: Stealth 17');
  await send(gm.app, id, { type: 'give', from: 'stash', id: 'gold', to: ada });
  await expectEventually(() => player.notice().message).toBe('Ada took Gold Piece ×60 from the stash.');
});

test('a removed player keeps their character, and a seat that is given back merges what they did', async () => {
  const { id, master, pass, gm, player } = await table();
  const key = newKey();
  await master.post({ type: 'renewSeat', seat: pass.seat, key });
  await expectEventually(() => player.presence().status).toBe('refused');
  hurt(player, 5);
  hurt(gm, 2);
  await player.enter(id, { ...pass, key });
  await expectEventually(() => [player, gm].map(damage)).toEqual([7, 7]);

  await master.post({ type: 'removeSeat', seat: pass.seat });
  await expectEventually(() => player.presence().status).toBe('refused');
  await forget(player.app, id, false);
  expect([player.names(), damage(player), player.records.getState().parties.size]).toEqual([['Ada', 'Other'], 7, 0]);
});

test('a player’s history keeps them as they were before the game master changed their level', async () => {
  const { gm, player } = await table();
  gm.dispatch({ type: 'setLevel', class: 'fighter', level: 1 });
  await expectEventually(async () => (await restorePointsOf(player.app).read('ada'))[0]).toMatchObject({
    reason: 'level',
    character: { classes: [{ level: 5 }] },
  });
});

test('deleting the game master’s copy takes nothing from the player', async () => {
  const { gm, player } = await table();
  gm.put([{ ...updateOf(gm.named('Ada')), saved: undefined }]);
  await gm.saved();
  hurt(player, 4);
  await expectEventually(() => [gm, player].map(damage)).toEqual([4, 4]);
});

test('what another device sends is checked, and a bad sheet leaves the record as it was', async () => {
  const { host, id, pass, gm, ada } = await table();
  const { document } = await host.visit(pass.key).open(`${id}/members/${ada}`);
  document.getMap('fields').set('["classes"]', [{ class: 'fighter', level: 99 }]);
  await expectEventually(() => gm.presence().troubles[ada]).toContain('classes[0].level');
  expect(gm.named('Ada').classes).toEqual([{ class: 'fighter', level: 5 }]);
});

test('a backup has the hosted party, and no backup or export has a key', async () => {
  const { master, pass, gm, player } = await table();
  for (const tab of [gm, player]) {
    const backup = backupPieces(everything(tab.app), tab.now()).join('');
    const [party] = JSON.parse(backup).parties;
    expect([party.members[0].character, census(party.stash)]).toEqual([tab.named('Ada').id, { 'gold-piece': 60 }]);
    expect(backup + characterText(tab.named('Ada'), library)).not.toMatch(new RegExp(`${master.key}|${pass.key}`));
  }
});

test('a player whose host stays out of reach is told so', async () => {
  const { phone, player } = await table();
  player.app.dismissNotice();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  phone.setOnline(false);
  await until(() => player.presence().status === 'offline');
  expect(player.notice()).toBeUndefined();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(player.notice().message).toBe('The Company is offline.');
});
