import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { countersOf } from '@/engine';
import { cardHere } from '@/host/cards';
import { Showcase } from '@/host/Showcase';
import { cardOf } from '@/party';
import { hero, homebrew, sheetOf } from '../support/engine';
import { member } from '../support/party';

function showing() {
  const [told, makeCard] = [[], vi.fn(cardHere)];
  const showcase = new Showcase(makeCard, (news) => told.push(JSON.parse(news).ada));
  const show = (character) => showcase.show(new Map(character ? [['ada', character]] : []));
  const shown = async (character) => (show(character), await setImmediate(), told.at(-1));
  return { showcase, told, makeCard, show, shown };
}

const armorClassOn = (card) => card.numbers.find(({ stat }) => stat === 'armorClass').value;
const ada = member('Ada');

test('wounds and spending reach the card with no new sheet, and the last hit point needs one', async () => {
  const { shown, makeCard } = showing();
  const { key } = (await shown(ada)).pools.find(({ name }) => name === 'Second Wind');
  const card = await shown({ ...ada, play: { damage: 33, tempHp: 5, spent: { [key]: 1 } } });
  expect(card.hitPoints).toEqual({ max: 34, current: 1, temporary: 5 });
  expect(card.pools).toContainEqual({ key, name: 'Second Wind', left: 2, max: 3 });
  expect(makeCard).toHaveBeenCalledTimes(1);

  const down = await shown({ ...ada, play: { damage: 34 } });
  expect([down.life, down.effects.map(({ name }) => name)]).toEqual(['dying', expect.arrayContaining(['Unconscious'])]);
  expect(await shown({ ...ada, play: { damage: 30 } })).toMatchObject({ life: 'up', effects: [] });
});

test.each(['barbarian', 'bard', 'cleric', 'druid', 'monk', 'paladin', 'ranger', 'sorcerer', 'warlock', 'wizard'])(
  'a %s’s card after wounds and spending is the one that their sheet gives',
  async (id) => {
    const { shown } = showing();
    const whole = hero(id, 17);
    await shown(whole);
    for (const amount of [1, 50]) {
      const spent = Object.fromEntries([...countersOf(sheetOf(whole)).keys()].map((key) => [key, amount]));
      const worn = { ...whole, play: { damage: amount, spent } };
      expect(await shown(worn)).toEqual(JSON.parse(JSON.stringify(cardOf(sheetOf(worn)))));
    }
  },
);

const tough = (effect) => ({
  conditions: [{ id: 'tough', name: 'Tough', effects: [{ stat: 'armorClass', op: 'add', value: 2, ...effect }] }],
});
const [whenHurt, whenWinded] = ['2 * hitPoints() <= maxHp', 'spent("second-wind") > 0'];

test.each([
  ['an effect reads the hit points', tough({ if: whenHurt }), [{ condition: 'tough' }]],
  ['an effect reads what is spent', tough({ if: whenWinded }), [{ condition: 'tough' }]],
  ['a condition comes with wounds', { conditions: [{ ...tough({}).conditions[0], when: whenHurt }] }],
  ['a condition comes with spending', { conditions: [{ ...tough({}).conditions[0], when: whenWinded }] }],
])('where %s, the card follows', async (_, lists, conditions?) => {
  const { shown } = showing();
  const whole = member('Ada', { packs: homebrew(lists), play: { conditions } });
  const first = await shown(whole);
  const spent = { [first.pools.find(({ name }) => name === 'Second Wind').key]: 1 };
  const worn = await shown({ ...whole, play: { conditions, damage: 17, spent } });
  expect([first, worn].map(armorClassOn)).toEqual([10, 12]);
});

test('a burst of changes costs two sheets, and a member who has gone leaves nothing', async () => {
  const { showcase, told, makeCard, show, shown } = showing();
  for (const name of ['A', 'Ad', 'Ade']) show({ ...ada, name });
  await shown({ ...ada, name: 'Adela' });
  expect([told.map(({ name }) => name), makeCard.mock.calls.length]).toEqual([['A', 'Adela'], 2]);
  expect([await shown(undefined), showcase.news()]).toEqual([null, []]);
});
