import { constants, setPriority } from 'node:os';
import { Worker, type MessagePort } from 'node:worker_threads';
import { library } from '@/content/library';
import { derive, isSteady, memo, memoLatest, type Character } from '@/engine';
import { cardOf, type Card } from '@/party';

/** A card, and whether its sheet `isSteady`. */
export interface Made {
  card: Card;
  isSteady: boolean;
}

/** Works out a member's card. One whose sheet cannot be worked out has none. */
export type CardMaker = (character: Character) => Promise<Made | undefined>;

/** Makes a card on the calling thread. */
export async function cardHere(character: Character): Promise<Made | undefined> {
  try {
    const sheet = derive(character, library(character));
    // The card comes first, so that what its formulas read counts too.
    return { card: cardOf(sheet), isSteady: isSteady(sheet) };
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
    void cardHere({ ...JSON.parse(character), ...lists } as Character).then((made) => port.postMessage([number, made]));
  });
}

/** Makes cards on a thread of their own, since a sheet takes longer than passing on ten changes. `program` must call `takeOrders`. */
export function cardThread(program: URL): CardMaker {
  let worker: Worker | undefined;
  const waiting = new Map<number, (made: Made | undefined) => void>();
  let count = 0;
  function start(): Worker {
    const started = new Worker(program, { resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES } }).on(
      'message',
      ([number, made]: [number, Made | undefined]) => {
        waiting.get(number)?.(made);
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
