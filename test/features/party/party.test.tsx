import { waitFor, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { Giving } from '@/app/Giving';
import PartyPage from '@/features/party/PartyPage';
import { partiesOf } from '@/store/party/tables';
import { updateOf } from '@/store/records';
import { itemMenu } from '@/ui/items/itemMenu';
import { after, bag, census, hero, homebrew, item, layout, value } from '../../support/engine';
import { gold, member, partyOf } from '../../support/party';
import { show } from '../../support/show';
import { newBrowser } from '../../support/tabs';

/** Menus and rulesets are fetched on first use. */
const PATIENTLY = { timeout: 20_000 };

const ada = member('Ada', { carried: [bag('backpack', item('rope')), gold(10)] });
// 10 + 4 × 6 hit points, and a dwarf's 1 a level. A dwarf resists poison.
const bo = hero('fighter', 5, [14, 16], { id: 'bo', name: 'Bo', species: 'dwarf' });

async function screenOn(characters = [ada, bo], stash: object[] | null = [gold(60)], ...more: object[]) {
  const tab = await newBrowser().openTab();
  await tab.loadLibrary();
  tab.keep(...characters, ...(stash ? [partyOf(characters, stash)] : []), ...more);
  const screen = show(
    tab,
    <>
      <PartyPage />
      <Giving />
    </>,
    '/party',
  );
  const now = (id: string) => tab.records.getState().characters.get(id).value;
  return {
    ...screen,
    now,
    party: () => partiesOf(tab.records.getState())[0],
    card: (name: string) => within(screen.container).getByRole('article', { name }),
    region: (name: string) => within(screen.container).getByRole('region', { name }),
    choose: async (name: string | RegExp) =>
      screen.user.click(await within(document.body).findByRole('menuitem', { name }, PATIENTLY)),
    chip: (group: string, name: string) =>
      screen.user.click(within(screen.inView().getByRole('group', { name: group })).getByRole('button', { name })),
    closed: () => waitFor(() => expect(screen.dialog()).toBeUndefined()),
  };
}

test('a party is started, named, filled and deleted, and Undo brings it back', async () => {
  const screen = await screenOn([ada, bo], null);
  await screen.press('Start a party');
  await screen.press('Start it');
  expect(await screen.inView().findByRole('alert')).toHaveTextContent('A party needs a name.');
  await screen.type('Name', '<b>Us</b>');
  await screen.press('Start it');
  await screen.find('heading', '<b>Us</b>');
  await screen.press('Add members');
  await screen.press('Add Bo');
  await screen.press('Done');
  expect(screen.card('Bo')).toHaveTextContent(/Dwarf Fighter · level 5.*39 \/ 39 hit points.*Armor Class 13/);

  await screen.press('More for the party');
  await screen.choose('Delete the party…');
  await screen.press('Delete it');
  expect([screen.party(), screen.tab.names()]).toEqual([undefined, ['Ada', 'Bo']]);
  await screen.user.click(within(screen.notice()).getByRole('button', { name: 'Undo' }));
  expect(screen.card('Bo')).toBeInTheDocument();
});

test('there can be several, and a character can be in two', async () => {
  const screen = await screenOn([ada, bo], [], partyOf([bo], [], { id: 'other', name: 'Zealots' }));
  await screen.press('Parties');
  await screen.choose('Zealots');
  expect(screen.inView().getAllByRole('article')).toEqual([screen.card('Bo')]);
});

test('a member in the bin sits out, and is back once restored', async () => {
  const screen = await screenOn();
  screen.tab.put([updateOf(bo, '2026-03-04T12:00:00Z')]);
  expect(await screen.find('article', 'A member')).toHaveTextContent('They are in the bin');
  screen.tab.put([updateOf(bo)]);
  expect(await screen.find('article', 'Bo')).toHaveTextContent('39 / 39');
});

test('the table compares skills, senses and languages, and each number opens', async () => {
  const screen = await screenOn();
  const row = (name: string) =>
    within(screen.region('Side by side')).getByRole('row', { name: new RegExp(`^${name}`) });
  expect(row('Stealth')).toHaveTextContent('Stealth+0+3, the best');
  await screen.user.click(within(row('Stealth')).getByRole('button', { name: /\+3/ }));
  expect(screen.dialog()).toHaveTextContent(/Stealth \+3.*Bo.*Dexterity/);
  await screen.press('Close');
  await screen.press('Saves');
  expect(row('Strength')).toHaveTextContent('+5 •, trained+5 •, trained');
  await screen.press('Senses');
  expect(row('Darkvision')).toHaveTextContent('Darkvision120 ft');
  await screen.press('Languages');
  expect(row('Common')).toHaveTextContent('CommonYesYes');
});

describe('for several at once', () => {
  test('damage meets each one’s resistance and save, and is one Undo', async () => {
    const screen = await screenOn();
    await screen.press('Damage');
    await screen.type('Amount', '21');
    await screen.press('Deal damage');
    expect(await screen.inView().findByRole('alert')).toHaveTextContent('Choose who it is for.');
    await screen.press('Everybody');
    await screen.select('Type', 'Poison');
    await screen.chip('Who takes half', 'Bo');
    await screen.press('Deal damage');
    await screen.closed();
    expect(['ada', 'bo'].map((id) => screen.now(id).play.damage)).toEqual([21, 5]);
    await screen.undo();
    expect(['ada', 'bo'].map((id) => screen.now(id).play?.damage)).toEqual([undefined, undefined]);
  });

  test('experience is shared, on top of what the level took', async () => {
    const screen = await screenOn();
    await screen.press('Experience');
    await screen.type('Points', '1,001');
    await screen.press(/Share them evenly/, 'switch');
    await screen.press('Award');
    expect(['ada', 'bo'].map((id) => screen.now(id).play.experience)).toEqual([7000, 7000]);
  });

  test('a rest that one cannot take is named, and holds back no other', async () => {
    const screen = await screenOn([
      after(ada, { type: 'damage', amount: 9 }),
      after(bo, { type: 'damage', amount: 200 }),
    ]);
    await screen.press('Rest');
    await screen.press('Long rest');
    await screen.closed();
    expect(screen.notice()).toHaveTextContent(/A long rest for Ada\..*Bo: /);
    expect(
      [screen.card('Ada'), screen.card('Bo')].map((card) => /level 5(\d+ \/ \d+)/.exec(card.textContent)[1]),
    ).toEqual(['34 / 34', '0 / 39']);
  });

  test('a condition with levels builds up, from a member’s own card', async () => {
    const screen = await screenOn();
    for (const button of ['Give it', 'Give it', 'Give it', 'End it']) {
      await screen.press(/^34/);
      await screen.choose('Condition…');
      await screen.select('Condition', 'Exhaustion');
      await screen.press(button);
      await screen.closed();
    }
    expect(screen.card('Ada')).toHaveTextContent('Exhaustion (level 2)');
    expect(screen.now('bo').play).toBeUndefined();
  });
});

test('a fight: initiative is rolled, a known foe brings its numbers, and End turn runs a member’s effects', async () => {
  const screen = await screenOn([after(ada, { type: 'setCondition', condition: 'poisoned', level: 1, rounds: 1 }), bo]);
  // Poisoned, Ada rolls twice and keeps the lower.
  screen.tab.loadDice(19, 17, 5, 10);
  await screen.press('Roll initiative');
  await screen.press('Add foes');
  await screen.type('Name', 'wolf');
  await screen.press('Add');
  await screen.closed();
  const order = () =>
    within(screen.region('Initiative'))
      .getAllByRole('listitem')
      .map((line) => line.textContent);
  expect(order()).toEqual(['17Ada 34/34', '12Wolf FoeAC 12 · 11/11', '8Bo 39/39']);
  await screen.press('Begin');
  expect(screen.card('Ada')).toHaveTextContent(/Their turn.*Poisoned/);
  await screen.user.dblClick(await screen.find('button', 'End turn'));
  expect(screen.card('Ada')).not.toHaveTextContent(/Their turn|Poisoned/);
  expect(screen.notice()).toHaveTextContent('It is Wolf’s turn.');
  await screen.undo();
  expect(screen.card('Ada')).toHaveTextContent(/Their turn.*Poisoned/);
});

describe('the stash', () => {
  test('gives part of a stack from its menu, and says why not', async () => {
    const screen = await screenOn();
    await screen.press(/^Gold Piece ×60/);
    await screen.choose('Give to…');
    await screen.find('dialog', 'Give Gold Piece ×60 to');
    await screen.type('How many', '61');
    await screen.press('Bo');
    expect(await screen.inView().findByRole('alert')).toHaveTextContent('A quantity can be 60 at most.');
    await screen.type('How many', '25');
    await screen.press('Bo');
    await screen.closed();
    expect([layout(screen.party().stash.stash), layout(screen.now('bo').carried)]).toEqual([
      'gold-piece×35',
      'gold-piece×25',
    ]);
    expect(screen.region('Log')).toHaveTextContent('Bo took Gold Piece ×25 from the stash.');
  });

  test('is offered in the item menu of a member’s own screens, and of nobody else’s', async () => {
    const screen = await screenOn([ada, bo], [], member('Cy', { carried: [item('rope')] }));
    const giveTo = () => itemMenu(screen.tab.app, 'rope').find(({ label }) => label === 'Give to…');
    screen.tab.switchTo('cy');
    expect(giveTo()).toBeUndefined();
    screen.tab.switchTo('ada');
    giveTo().run();
    await screen.press('The party’s stash');
    await screen.closed();
    expect([layout(screen.party().stash.stash), census(screen.now('ada')).rope]).toEqual(['rope', undefined]);
    screen.tab.pressUndo();
    expect([layout(screen.party().stash.stash), census(screen.now('ada')).rope]).toEqual(['', 1]);
  });

  test('takes a chest and a thing of one’s own, and packs only what fits', async () => {
    const screen = await screenOn([ada], [item('greatsword'), item('pouch')]);
    await screen.press('Add things');
    await screen.press('Add Chest');
    await screen.type('Search gear', 'The duke’s seal');
    await screen.press(/as a thing of your own/);
    await screen.press('Done');
    await screen.press(/^Greatsword/);
    await within(document.body).findByRole('menu', {}, PATIENTLY);
    expect(within(document.body).queryByRole('menuitem', { name: 'Pouch' })).toBeNull();
    await screen.user.keyboard('{Escape}');
    await screen.press(/^The duke’s seal/);
    await screen.choose('Chest');
    expect(layout(screen.party().stash.stash)).toBe('greatsword, pouch, chest(one-off)');
  });

  test('splits its coins, and rolls loot at the party’s level', async () => {
    const screen = await screenOn();
    await screen.press('Split coins');
    await screen.press('Split evenly');
    await screen.closed();
    expect(['ada', 'bo'].map((id) => census(screen.now(id))['gold-piece'])).toEqual([40, 30]);
    await screen.press('Roll loot');
    await screen.press('Roll');
    await screen.closed();
    expect(screen.region('Log')).toHaveTextContent(/Loot for level 5: Gold Piece/);
  });
});

describe('the table’s rules', () => {
  const [pack] = homebrew({
    rules: [{ id: 'swift', name: 'Swift', effects: [{ stat: 'speed', op: 'add', value: 5 }] }],
  });
  const cy = member('Cy', { adjustments: [{ stat: 'armorClass', add: 3, note: 'A blessing' }] });

  test('reach every member after a preview, as one Undo, and a newcomer as they join', async () => {
    const screen = await screenOn([ada, bo], [], pack, cy);
    const speeds = () => ['ada', 'bo', 'cy'].map((id) => value(screen.now(id), 'speed'));
    await screen.press('Rules');
    await screen.press(pack.name, 'switch');
    expect(screen.dialog()).toHaveTextContent(`Ada: Gains ${pack.name} · Speed 30 ft → 35 ft`);
    expect(speeds()).toEqual([30, 30, 30]);
    await screen.press('Set for everybody');
    await screen.closed();
    expect(speeds()).toEqual([35, 35, 30]);
    await screen.undo();
    expect([speeds(), screen.party().stash.packs]).toEqual([[30, 30, 30], undefined]);
    screen.tab.redo();

    await screen.press('Add members');
    expect(screen.dialog()).toHaveTextContent('Under the table’s rules: Gains');
    await screen.press('Add Cy');
    expect(speeds()).toEqual([35, 35, 35]);
  });

  test('change the ruleset too', async () => {
    const screen = await screenOn();
    await screen.press('Rules');
    await screen.select('Ruleset', '2014 rules');
    await screen.inView().findAllByText(/2024 rules → 2014 rules/, {}, PATIENTLY);
    await screen.press('Set for everybody');
    await screen.closed();
    expect([screen.now('ada'), screen.now('bo'), screen.party().stash].map(({ ruleset }) => ruleset)).toEqual(
      Array(3).fill('srd-5.1'),
    );
  });

  test('show what a sheet has beyond them', async () => {
    const screen = await screenOn([{ ...cy, packs: [pack] }, ada]);
    expect(screen.card('Ada')).not.toHaveTextContent('Beyond');
    await screen.press(/^Beyond the table’s rules/);
    expect(screen.dialog()).toHaveTextContent(`Has the pack ${pack.name}`);
    expect(screen.dialog()).toHaveTextContent('By hand: Armor Class +3 · A blessing');
  });
});

test('a link that is cut short says so, and asks no server', async () => {
  const screen = await screenOn();
  screen.navigate('/party/key/0123abc');
  expect(await screen.inView().findByRole('alert')).toHaveTextContent('This link is cut short or mistyped.');
});
