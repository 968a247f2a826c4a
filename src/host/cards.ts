import { constants, setPriority } from 'node:os';
import { Worker, type MessagePort } from 'node:worker_threads';
import { library } from '@/content/library';
import { derive, memo, memoLatest, type Character } from '@/engine';
import { cardOf, type Card } from '@/party';

/** Works out a member's card. One whose sheet cannot be worked out has none. */
export type CardMaker = (character: Character) => Promise<Card | undefined>;

/** Makes a card on the calling thread. */
export async function cardHere(character: Character): Promise<Card | undefined> {
  try {
    return cardOf(derive(character, library(character)));
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

/** The lists that a rulebook is made from travel as text, so that the other thread can know them again. */
type Order = [number: number, character: string, packs?: string, writeIns?: string];

const [LISTS_KEPT, MOST_MEGABYTES] = [500, 1024];

const textOf = memo((list: object): string => JSON.stringify(list));
const listIn = memoLatest(LISTS_KEPT, (text: string): unknown => JSON.parse(text));

/** Answers the orders of `cardThread`, as that thread. */
export function takeOrders(port: MessagePort): void {
  // Passing on changes comes first. Only Linux gives a thread a priority of its own.
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
  port.on('message', ([number, character, packs, writeIns]: Order) => {
    const lists = { packs: packs && listIn(packs), writeIns: writeIns && listIn(writeIns) };
    void cardHere({ ...JSON.parse(character), ...lists } as Character).then((card) => port.postMessage([number, card]));
  });
}

/** Makes cards on a thread of their own, since a sheet takes longer than passing on ten changes. `program` must call `takeOrders`. */
export function cardThread(program: URL): CardMaker {
  let worker: Worker | undefined;
  const waiting = new Map<number, (card: Card | undefined) => void>();
  let count = 0;
  function start(): Worker {
    const started = new Worker(program, { resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES } }).on(
      'message',
      ([number, card]: [number, Card | undefined]) => {
        waiting.get(number)?.(card);
        waiting.delete(number);
      },
    );
    // A thread that runs out of memory takes no party with it, and the next card starts another.
    started.on('error', (error) => {
      console.error(error);
      for (const resolve of waiting.values()) resolve(undefined);
      waiting.clear();
      worker = undefined;
    });
    started.unref();
    return started;
  }
  return ({ packs, writeIns, portrait: _unseen, ...character }) =>
    new Promise((resolve) => {
      waiting.set(++count, resolve);
      const order: Order = [count, JSON.stringify(character), packs && textOf(packs), writeIns && textOf(writeIns)];
      (worker ??= start()).postMessage(order);
    });
}
