import { everyItem, type Located } from '@/engine';
import {
  act,
  doorState,
  exitsOf,
  HAULING_STEPS,
  hereOf,
  nameOf,
  playerOf,
  seatsIn,
  stateOf,
  viewOf,
  type Game,
  type Offer,
  type Spot,
} from '../rules';

/** All that a player might want to do with a thing. The rules may still refuse one, and then say why. */
export function offersFor(game: Game, { owned, place, parent }: Located, quantity?: string): Record<string, Offer[]> {
  const thing = owned.id;
  const here = hereOf(game);
  const { worn, held, carried } = playerOf(game).character;
  const isAt = (one: Located['place']): boolean => place === one && !parent;
  const move = (label: string, to: Spot): Offer => ({ label, action: { type: 'move', thing, to, quantity } });
  const inside = new Set(everyItem([owned]));
  const bags = (things: typeof worn, where: string): Offer[] =>
    [...everyItem(things)]
      .filter((bag) => viewOf(game, bag).definition.container && !inside.has(bag) && bag !== parent?.owned)
      .map((bag) => move(`${viewOf(game, bag).name}${where}`, { place: 'container', id: bag.id }));
  const own = [
    place === 'stash' && move('Take', { place: 'auto' }),
    viewOf(game, owned).type && !isAt('worn') && move('Wear', { place: 'worn' }),
    !isAt('held') && move('Hold', { place: 'held' }),
    place !== 'stash' &&
      !isAt('carried') &&
      move(parent ? 'Take out' : isAt('worn') ? 'Take off' : 'Put away', { place: 'carried' }),
    !isAt('stash') && move(place === 'stash' ? 'Tip out' : 'Drop', { place: 'floor' }),
  ];
  const isHaulable = isAt('stash') && !act(game, { type: 'move', thing, to: { place: 'carried' } }).ok;
  return {
    '': own.flatMap((offer) => offer || []),
    'Put in': [...bags([...worn, ...held, ...carried], ''), ...bags(stateOf(game, here.id).floor, ' on the floor')],
    'Give to': [...seatsIn(game, here.id)]
      .filter((seat) => seat !== game.turn)
      .map((seat) => ({ label: nameOf(game, seat), action: { type: 'give', thing, seat, quantity } })),
    [`Too heavy to carry? Haul it, for ${HAULING_STEPS} steps, to`]: exitsOf(game.world, here)
      .filter(({ door }) => isHaulable && doorState(game, door) === 'open')
      .map(({ side, to }) => ({ label: to.name, action: { type: 'go', side, hauling: thing } })),
  };
}
