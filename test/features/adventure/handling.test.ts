import { describe, expect, test } from 'vitest';
import { lootOf, sheetOf, stateOf } from '@/features/adventure/rules';
import { statOf } from '@/engine';
import { homebrew, item, layout, refusal, scores, send } from '../../support/engine';
import {
  census,
  commoner,
  drop,
  east,
  END,
  give,
  idOf,
  moveTo,
  play,
  putIn,
  refused,
  smallGame,
  take,
  things,
  weakling,
  west,
} from './support';

const floor = (game, room = 'west') => layout(stateOf(game, room).floor);
const carried = (game, seat = 0) => layout(game.players[seat].character.carried);
const said = (game) => game.journal.at(-1).text;
const GO = [east('open'), east('go')];
const coins = (quantity) => ({ item: 'gold-piece', quantity });

describe('taking and dropping', () => {
  test('a thing can be taken only in its own room', () => {
    const game = smallGame({ middle: things('bell') });
    expect(refused(game, take('bell')).reason).toBe('That is not in this room, and Ann does not have it.');
    const after = play(game, ...GO, take('bell'));
    expect([floor(after, 'middle'), carried(after), said(after)]).toEqual(['', 'bell', 'Ann takes the Bell.']);
  });

  test('what one player drops stays there for another, who cannot take it from their hands', () => {
    const held = play(smallGame({ west: things('bell') }), take('bell'));
    expect(refused(play(held, END), take('bell')).reason).toMatch(/Bo does not have it/);
    const left = play(held, ...GO, drop('bell'), west('go'), END);
    expect(floor(left, 'middle')).toBe('bell');
    expect(carried(play(left, east('go'), take('bell')), 1)).toBe('bell');
  });

  test.each([[12], ['12'], [' 12 '], ['１２'], ['+12'], ['12.0']])(
    'part of a stack is taken when asked for as %j',
    (typed) => {
      const game = play(smallGame({ west: { things: [coins(30)] } }), take('gold-piece', typed));
      expect([floor(game), carried(game)]).toEqual(['gold-piece×18', 'gold-piece×12']);
      expect(said(game)).toMatch(/^Ann takes .*12/);
    },
  );

  test.each([[31], [0], [-1], ['some'], ['1.5'], ['']])('a quantity of %j is refused', (typed) => {
    expect(refused(smallGame({ west: { things: [coins(30)] } }), take('gold-piece', typed)).reason).toMatch(/\w.*\.$/);
  });

  test('things that two characters brought under one id stay two things', () => {
    const party = [
      commoner('Ann', { carried: [{ id: 'x', item: 'bell' }] }),
      commoner('Bo', { carried: [{ id: 'x', item: 'book' }] }),
    ];
    const game = play(smallGame({}, party), drop('bell'), END, take('bell'));
    expect(carried(game, 1)).toBe('book, bell');
  });

  test('a stash stays at home', () => {
    expect(census(smallGame({}, [commoner('Ann', { stash: [item('book')] }), commoner('Bo')]))).toEqual({ idol: 1 });
  });
});

describe('bags', () => {
  const nested = () =>
    smallGame({
      west: { things: [{ item: 'sack', contents: [{ item: 'box', contents: [coins(5)] }] }, { item: 'bell' }] },
    });

  test('go with all that is in them', () => {
    expect(carried(play(nested(), take('sack')))).toBe('sack(box(gold-piece×5))');
  });

  test('are packed and unpacked on the floor or on a player, to any depth', () => {
    const taken = play(nested(), take('gold-piece'));
    expect([floor(taken), said(taken)]).toEqual(['sack(box), bell', expect.stringMatching(/from the Box\.$/)]);
    expect(floor(play(taken, putIn('gold-piece', 'sack'), putIn('bell', 'sack')))).toBe(
      'sack(box, gold-piece×5, bell)',
    );
    expect(carried(play(nested(), take('sack'), moveTo('box', 'carried')))).toBe('sack, box(gold-piece×5)');
  });

  test('do not go inside themselves', () => {
    expect(refused(nested(), putIn('sack', 'sack')).reason).toMatch(/itself/);
    expect(refused(nested(), putIn('sack', 'box')).reason).toMatch(/itself|inside/);
  });
});

describe('the builder’s engine', () => {
  const inBuilder = (fields, id, to) => refusal(commoner('Ann', fields), send(id, to)).message;

  test('rules on weight', () => {
    const game = smallGame({ west: things('barrel') }, [weakling('Ann'), commoner('Bo')]);
    expect(refused(game, take('barrel')).reason).toBe(
      inBuilder({ innate: scores(1), stash: [item('barrel')] }, 'barrel', { place: 'carried' }),
    );
    expect(carried(play(game, END, take('barrel')), 1)).toBe('barrel');
  });

  test('rules on containers', () => {
    expect(refused(smallGame({ west: things('pouch', 'greatsword') }), putIn('greatsword', 'pouch')).reason).toBe(
      inBuilder({ stash: [item('pouch'), item('greatsword')] }, 'greatsword', { place: 'container', id: 'pouch' }),
    );
  });

  test('rules on layers', () => {
    const game = smallGame({ west: things('chain-shirt', 'plain-clothes') });
    expect(refused(game, moveTo('chain-shirt', 'worn')).reason).toBe(
      inBuilder({ stash: [item('chain-shirt')] }, 'chain-shirt', { place: 'worn' }),
    );
    const dressed = play(game, moveTo('plain-clothes', 'worn'), moveTo('chain-shirt', 'worn'));
    expect(statOf(sheetOf(dressed), 'armorClass').value).toBe(13);
  });

  test('makes a found magic item work at once', () => {
    const game = play(smallGame({ west: things('gauntlets-of-ogre-power') }), take('gauntlets-of-ogre-power'));
    expect(statOf(sheetOf(game), 'skill.athletics').value).toBe(4);
  });
});

describe('giving', () => {
  test('hands over some or all, to a player in the same room', () => {
    const start = smallGame({}, [commoner('Ann', { carried: [coins(10)] }), commoner('Bo')]);
    const game = play(start, give('gold-piece', 1, 4));
    expect([carried(game), carried(game, 1)]).toEqual(['gold-piece×6', 'gold-piece×4']);
    expect(game.journal.at(-1)).toMatchObject({ kind: 'handed', room: 'west', players: [0, 1] });
    expect(refused(play(game, ...GO), give('gold-piece', 1)).reason).toBe('Bo is not in this room.');
    for (const seat of [0, 2]) expect(refused(game, give('gold-piece', seat)).reason).toMatch(/needs another player/);
  });

  test('is refused if the friend cannot carry it', () => {
    const game = smallGame({}, [commoner('Ann', { carried: [item('barrel')] }), weakling('Bo')]);
    expect(refused(game, give('barrel', 1)).reason).toMatch(/^Bo cannot take it\. .*15 lb/);
  });

  test('keeps homebrew with those who have its pack', () => {
    const packs = homebrew({ items: [{ id: 'anvil-hat', name: 'Anvil Hat', weight: 50 }] });
    const game = smallGame({}, [commoner('Ann', { packs, carried: [item('anvil-hat')] }), commoner('Bo')]);
    const reason = 'Anvil Hat is homebrew from a pack that Bo does not play with.';
    expect(refused(game, give('anvil-hat', 1)).reason).toBe(reason);
    expect(refused(play(game, drop('anvil-hat'), END), take('anvil-hat')).reason).toBe(reason);
    expect(lootOf(game, 0)).toEqual([]);
  });
});

describe('hauling', () => {
  const haul = (game) => ({ type: 'go', side: 'east', hauling: idOf(game, 'barrel') });

  test('drags what is too heavy to lift, for two steps', () => {
    const game = play(smallGame({ west: things('barrel') }, [weakling('Ann'), commoner('Bo')]), east('open'), haul);
    expect([floor(game), floor(game, 'middle'), game.steps]).toEqual(['', 'barrel', 1]);
    expect(refused(play(game, east('open')), haul).reason).toBe('Ann has 1 of the 2 steps that this takes.');
  });

  test('is only for what lies on the floor', () => {
    const game = play(smallGame({ west: things('barrel') }), take('barrel'), east('open'));
    expect(refused(game, haul).reason).toBe('Only what lies loose on the floor can be hauled.');
  });
});
