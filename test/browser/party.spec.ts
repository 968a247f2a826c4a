import { readFileSync } from 'node:fs';
import { PDFDocument } from '@cantoo/pdf-lib';
import type { Browser, BrowserContextOptions, Page, WebSocketRoute } from '@playwright/test';
import { hostProcess } from '../support/hostProcess';
import { appOn, hero } from './saving';
import { drag, expect, expectAccessible, holdOver, letGo, PHONE, test as base } from './support';

const test = base.extend<{ host: Awaited<ReturnType<typeof hostProcess>> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, run) => {
    const host = await hostProcess();
    await run(host);
    await host.remove();
  },
});

/** A level 5 fighter with 10 Constitution has 10 + 4 × 6 hit points. */
const fighter = (name: string, fields = {}) =>
  hero(name, { id: name, classes: [{ class: 'fighter', level: 5 }], innate: { strength: { score: 14 } }, ...fields });

const BAG = {
  carried: [{ item: 'backpack', contents: [{ item: 'rope' }] }, { item: 'greatsword' }, { item: 'pearl' }],
};

const partyWith = (names: string[], stash: object[]) => ({
  format: 'haversack-party',
  version: 1,
  id: 'company',
  name: 'The Company',
  members: names.map((id) => ({ id, character: id })),
  stash: hero('', { stash }),
});

function partyOn(page: Page) {
  const app = appOn(page);
  const dialog = page.getByRole('dialog').last();
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const card = (name: string) => page.getByRole('article', { name });
  const inDialog = (name: string) => dialog.getByRole('button', { name, exact: true }).click();
  const menu = (name: string) => page.getByRole('menuitem', { name, exact: true }).click();
  return {
    ...app,
    page,
    dialog,
    button,
    card,
    inDialog,
    menu,
    stash: page.getByRole('region', { name: 'Stash' }),
    log: page.getByRole('region', { name: 'Log', exact: true }),
    connection: page.getByRole('status', { name: 'Connection' }),
    thing: (holder: string, name: string) => card(holder).getByRole('button', { name: new RegExp(`^${name}`) }),
    async hurt(name: string, amount: number) {
      await card(name)
        .getByRole('button', { name: /hit points/ })
        .click();
      await menu('Damage…');
      await dialog.getByLabel('Amount').fill(String(amount));
      await inDialog('Deal damage');
    },
  };
}

async function onOneDevice(page: Page, characters: { name: string }[], stash: object[]) {
  const party = partyOn(page);
  await page.goto('./');
  const parties = [
    partyWith(
      characters.map(({ name }) => name),
      stash,
    ),
  ];
  await party.pick({ format: 'haversack-backup', version: 1, characters, parties });
  await expect(party.notice).toContainText('1 party');
  await party.go('Party');
  return party;
}

test('on one device: things are dragged between members and the stash, with refusals, Undo and a reload', async ({
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url())).on('websocket', (socket) => asked.push(socket.url()));
  const party = await onOneDevice(page, [fighter('Ada', BAG), fighter('Bo')], [{ item: 'pouch' }]);
  await party.button('Gear of Ada').click();
  await holdOver(party.thing('Ada', 'Greatsword'), party.stash.getByRole('button', { name: /^Pouch/ }));
  await expect(page.getByTestId('ghost')).toContainText('Pouch');
  await letGo(page);
  await party.notice.getByRole('button', { name: 'Put it loose in the stash' }).click();
  await expect(party.stash).toContainText('Greatsword');

  await drag(party.thing('Ada', 'Backpack'), party.card('Bo'));
  await expect(party.notice).toContainText('Ada gave Backpack to Bo.');
  await expect(party.card('Bo')).toContainText('10 lb of 210 lb');
  await page.keyboard.press('Control+z');
  await expect(party.card('Bo')).toContainText('0 lb of 210 lb');

  await party.stash.getByRole('button', { name: /^Greatsword/ }).focus();
  await page.keyboard.press('Space');
  await expect(page.getByTestId('ghost')).toContainText('Ada took Greatsword');
  await page.keyboard.press('Space');
  await expect(party.status).toHaveText('Saved');
  await page.reload();
  await expect(party.log.getByRole('listitem').first()).toContainText('Ada took Greatsword from the stash.');
  await expect(party.stash).not.toContainText('Greatsword');
  expect(asked.filter((url) => /\/host\/|\/live-/.test(url))).toEqual([]);
});

test('a party is formed and run by keyboard alone, and the focus stays at hand', async ({ page }) => {
  const party = partyOn(page);
  const { keyboard } = page;
  async function reach(name: string | RegExp) {
    const target = party.button(name).last();
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 120 && !(await target.evaluate((one) => one === document.activeElement)); presses++)
      await keyboard.press('Tab');
    await expect(target).toBeFocused();
    await keyboard.press('Enter');
  }
  async function enter(text: string) {
    await expect(party.dialog.locator('input:focus')).toBeVisible();
    await keyboard.type(text);
    await keyboard.press('Enter');
    await expect(party.dialog).toHaveCount(0);
  }
  await page.goto('./');
  await party.pick(fighter('Ada'));
  await expect(party.notice).toContainText('Imported');
  await page.goto('./#/party');
  await reach('Start a party');
  await enter('The Company');
  await reach('Add members');
  await reach('Add Ada');
  await keyboard.press('Escape');
  await reach('Damage');
  await enter('7');
  await expect(party.card('Ada')).toContainText('27 / 34');
  await expect(party.button('Damage')).toBeFocused();
  await reach('Add foes');
  await enter('Wolf');
  await reach('Begin');
  await expect(party.button('End turn')).toBeFocused();
  await reach('Roll loot');
  await enter('');
  await reach(/^Gold Piece/);
  await expect(page.getByRole('menu')).toBeFocused();
  await keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'Give to…' })).toBeFocused();
  await keyboard.press('Enter');
  await reach('Ada');
  await expect(party.log).toContainText('Ada took Gold Piece');
  await expect(page.getByRole('main').locator(':scope:focus-within')).toHaveCount(1);
});

test('the fullest party prints on one page', async ({ page }) => {
  const wizard = { classes: [{ class: 'wizard', level: 20 }], species: 'dwarf' };
  const characters = Array.from({ length: 24 }, (_, at) => fighter(`Wizard of the Long Name ${at}`, wizard));
  const party = await onOneDevice(
    page,
    characters,
    Array.from({ length: 200 }, (_, at) => ({ item: 'dagger', name: `A dagger called ${at}` })),
  );
  await expect(party.stash).toBeVisible();
  for (const format of ['A4', 'Letter'])
    expect((await PDFDocument.load(await page.pdf({ format }))).getPageCount()).toBe(1);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 780 } });

  test('the screen and its dialogs are accessible, also at 200% text', async ({ page }) => {
    const adjusted = { adjustments: [{ stat: 'speed', add: 5 }] };
    const party = await onOneDevice(
      page,
      [fighter('Ada', BAG), fighter('Bo', adjusted)],
      [{ item: 'gold-piece', quantity: 60 }],
    );
    await party.button('Gear of Ada').tap();
    await party.button('Roll initiative').tap();
    await expectAccessible(page);
    const deeds = ['Damage', 'Heal', 'Condition', 'Experience', 'Rest'];
    for (const name of [
      ...deeds,
      'Add members',
      'Add foes',
      'Rules',
      'Add things',
      'Roll loot',
      'Split coins',
      /^Beyond/,
    ]) {
      await party.button(name).tap();
      await expectAccessible(page);
      await party.inDialog('Close');
    }
    await party.stash.getByRole('button', { name: /^Gold Piece/ }).tap();
    await party.menu('Give to…');
    await expect(party.dialog).toContainText('How many');
    await expectAccessible(page);
    await party.inDialog('Close');
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

/** A browser of its own, whose line to the host can be cut. */
async function device(browser: Browser, faults: string[], options: BrowserContextOptions = {}) {
  const context = await browser.newContext(options);
  const lines: WebSocketRoute[] = [];
  let isOnline = true;
  await context.routeWebSocket(/host\/live/, (line) =>
    isOnline ? void lines.push(line, line.connectToServer()) : line.close(),
  );
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(String(error)));
  async function setOnline(isUp: boolean) {
    isOnline = isUp;
    if (!isUp) await Promise.all(lines.splice(0).map((line) => line.close({ code: 4000 })));
  }
  return { ...partyOn(page), setOnline };
}

test('with a host: two players join, take damage, hand over a bag, play offline, and outlive a killed host', async ({
  browser,
  host,
}) => {
  test.slow();
  const faults: string[] = [];
  const [gm, ada, bo] = [
    await device(browser, faults),
    await device(browser, faults, PHONE),
    await device(browser, faults),
  ];
  expect(host.printed()).toContain('--listen 0.0.0.0');
  await gm.page.goto(host.link());
  await gm.button('Start a party').click();
  expect(gm.page.url()).not.toContain(host.key());
  await gm.dialog.getByLabel('Name').fill('The Company');
  await gm.inDialog('Start it');
  await gm.button('Invite players').click();
  const invitation = await gm.dialog.getByLabel('Invitation', { exact: true }).inputValue();
  await expect(gm.dialog.getByRole('img', { name: 'QR code: Invitation' })).toBeVisible();

  for (const [player, character] of [
    [ada, fighter('Ada', { ...BAG, notes: 'A secret' })],
    [bo, fighter('Bo')],
  ] as const) {
    await player.page.goto(host.address);
    await player.pick(character);
    await expect(player.notice).toContainText('Imported');
    await player.page.goto(invitation);
    await expect(player.page.getByRole('main')).toContainText('The game master can see and change');
    if (player === ada) await expectAccessible(player.page);
    await player.page.getByLabel('Your name').fill(`${character.name}’s player`);
    await player.button('Take a seat').dblclick();
    await player.button('Bring a character').click();
    await player.inDialog(`Add ${character.name}`);
  }
  await expect(gm.dialog.getByRole('listitem')).toHaveText([/Ada’s player Here/, /Bo’s player Here/]);
  await expectAccessible(gm.page);
  await gm.inDialog('Close');
  const expectAll = async (name: string, text: string) => {
    for (const one of [gm, ada, bo]) await expect(one.card(name)).toContainText(text);
  };

  await gm.hurt('Ada', 4);
  await expectAll('Ada', '30 / 34');
  await expect(bo.button('Gear of Ada')).toHaveCount(0);

  await ada.go('Sheet');
  const parts = ada.page.getByRole('navigation', { name: 'Parts of the sheet' });
  await parts.getByRole('button', { name: 'Stats' }).click();
  await ada.page.getByRole('button', { name: /^Roll Initiative/ }).click();
  await expect(bo.log).toContainText('Ada: Initiative');
  await ada.page.keyboard.press('Escape');
  await parts.getByRole('button', { name: 'Gear' }).click();
  await ada.button('More: Backpack').click();
  await ada.menu('Give to…');
  await ada.inDialog('Bo');
  await expect(bo.notice).toContainText('Ada gave Backpack to Bo.');
  await expect(gm.card('Bo')).toContainText('10 lb of 210 lb');
  await ada.button('Menu').click();
  await ada.go('Party');

  await ada.setOnline(false);
  await expect(ada.connection).toHaveText('Offline');
  await ada.hurt('Ada', 5);
  await gm.hurt('Ada', 2);
  await ada.button('Gear of Ada').click();
  await ada.thing('Ada', 'Pearl').click();
  await ada.menu('Put in the party’s stash');
  await expect(ada.notice).toContainText('That needs the host, and this device is offline.');
  await ada.page.reload();
  await expect(ada.card('Ada')).toContainText('25 / 34');
  await expect(gm.card('Ada')).toContainText('28 / 34');
  await ada.setOnline(true);
  await expectAll('Ada', '23 / 34');

  await host.stop('SIGKILL');
  await expect(bo.connection).toHaveText('Offline');
  await bo.hurt('Bo', 9);
  await host.restart();
  await expectAll('Bo', '25 / 34');
  await expectAll('Ada', '23 / 34');
  await expect(gm.connection).toHaveText('Live');
  await gm.button('Gear of Bo').click();
  await drag(gm.thing('Bo', 'Backpack'), gm.stash);
  await expect(ada.stash).toContainText('Rope');

  await ada.button('More for the party').click();
  await ada.menu('Leave the party…');
  await ada.inDialog('Leave');
  await expect(ada.button('Start a party')).toBeVisible();
  await ada.button('File').click();
  const [download] = await Promise.all([
    ada.page.waitForEvent('download'),
    ada.page
      .getByRole('menuitem', { name: /^Export/ })
      .first()
      .click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    id: 'Ada',
    notes: 'A secret',
    play: { damage: 11 },
  });
  expect([faults, await host.stop('SIGINT')]).toEqual([[], 0]);
});

test('an invitation that another device has renewed is no longer shown', async ({ page, host }) => {
  const gm = partyOn(page);
  await page.goto(host.link());
  await gm.button('Start a party').click();
  await gm.dialog.getByLabel('Name').fill('The Company');
  await gm.inDialog('Start it');
  const [first] = await Promise.all([
    page.waitForRequest((request) => request.postData()?.includes('renewInvitation') ?? false),
    gm.button('Invite players').click(),
  ]);
  await expect(gm.dialog.getByLabel('Invitation', { exact: true })).toBeVisible();
  await gm.inDialog('Close');
  const data = { id: 'elsewhere', request: { type: 'renewInvitation', key: 'a'.repeat(32) } };
  await page.request.post(first.url(), { data, headers: { Authorization: first.headers().authorization } });
  // The browser logs the host's refusal of the old key.
  page.removeAllListeners('console');
  await gm.button('Invite players').click();
  await expect(gm.dialog).toContainText('Only the device that made an invitation can show it.');
});
