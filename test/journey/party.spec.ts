import { hostProcess } from '../support/hostProcess';
import { test } from './browsers';
import type { Target } from './player';

const CARD: Target = ['article', /^Tamsin$/];

test('a player joins a hosted party, and is wounded from the game master’s browser', async ({ newPlayer }) => {
  const host = await hostProcess();
  try {
    const master = await newPlayer(host.link());
    await master.press('button', /^Start a party$/);
    await master.submit(['textbox', /^Name$/], 'The Company');
    await master.press('button', /^Invite players$/);
    const invitation = await master.expectText(['textbox', /^Invitation$/], /#\/party\/key\//);
    await master.press('button', /^Close$/);

    const player = await newPlayer(host.address);
    await player.press('button', /^Fighter\b/);
    await player.press('button', /^Quick build$/);
    await player.type(['textbox', /^Name$/], 'Tamsin');
    await player.visit(invitation);
    await player.submit(['textbox', /^Your name$/], 'A player');
    await player.press('button', /^Bring a character$/);
    await player.press('button', /^Add Tamsin$/);

    await master.expectText(CARD, /13\s*\/ 13/);
    await master.press('button', /13\s*\/ 13 hit points/);
    await master.press('menuitem', /^Damage/);
    await master.submit(['textbox', /^Amount/], '5');
    await player.expectText(CARD, /\b8\s*\/ 13/);
  } finally {
    await host.remove();
  }
});
