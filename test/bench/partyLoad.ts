// A program. `partyLoad.js` is a bare Hocuspocus server, and `partyLoad.js ADDRESS PID [KEY]` plays 200 parties against
// a server and prints what it measured as JSON. With the key of a host's own link, it first sets the parties up there.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Server } from '@hocuspocus/server';
import { library } from '@/content/library';
import { apply, blankCharacter, countersOf, derive } from '@/engine';
import { changesBetween, writeChanges } from '@/live/document';
import { documentName, newKey } from '@/live/protocol';
import { newParty } from '@/party';
import { seated, visitor } from '../support/visitor';

const [PARTIES, WARM_SECONDS, SECONDS] = [200, 30, 90];
/** How many parties are set up side by side, about once a second. A host lets one key ask for no more. */
const AT_ONCE = 10;
/** As in the app. */
const HEARTBEAT_MS = 8000;

const [address, pid, hostKey] = process.argv.slice(2);
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const megabytes = async () => Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', pid])).stdout) / 1024;

const characters = ['fighter', 'wizard', 'cleric', 'rogue', 'bard', 'paladin'].map((id) => {
  const blank = { ...blankCharacter(id), name: id };
  return apply(blank, { type: 'quickBuild', class: id, level: 5 }, library(blank)).character;
});

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

/** Of ten changes six are of hit points, three of a slot or a use, and one of a condition. Each comes with its reverse. */
function changesOf(whole) {
  const [key] = countersOf(derive(whole, library(whole))).keys();
  const [wound, use, condition] = [{ damage: 3 }, { spent: { [key]: 1 } }, { conditions: [{ condition: 'poisoned' }] }]
    .map((play) => ({ ...whole, play }))
    .map((changed) => [changesBetween(whole, changed), changesBetween(changed, whole)]);
  return [...Array(6).fill(wound), ...Array(3).fill(use), condition];
}

/** The same sockets and documents on a server that knows no parties. */
async function bareTable(visit: (key: string) => ReturnType<typeof visitor>) {
  const id = newKey();
  const players = [];
  for (const character of characters) {
    const [player, name] = [visit(''), documentName(id, { member: character.id })];
    const sheet = await player.open(name);
    await sheet.write(character);
    players.push({ ...player, name, sheet });
  }
  return { master: visit(''), players, viewName: (view) => documentName(id, { view }) };
}

async function play() {
  const visit = (key: string) => visitor(address, key);
  const table = () => (hostKey ? seated(visit, hostKey, newParty('party', 'Party'), characters) : bareTable(visit));
  const tables = [];
  while (tables.length < PARTIES) {
    const pace = sleep(1100);
    tables.push(...(await Promise.all(Array.from({ length: AT_ONCE }, table))));
    await pace;
  }
  const [sheets, cards] = [[], []] as number[][];
  const counts = { sent: 0, heard: 0 };
  let isMeasuring = false;
  const turns = [];
  async function sitDown({ master, players, viewName }) {
    let cardSentAt = 0;
    const views = [await master.open(viewName('master'))];
    const changes = [];
    for (const player of players) {
      const hear = () => isMeasuring && player === players.at(-1) && cards.push(performance.now() - cardSentAt);
      views.push(await player.open(viewName('seat'), undefined, hear));
      const times: number[] = [];
      (await master.open(player.name)).document.on('update', () => {
        counts.heard++;
        const took = performance.now() - times.shift();
        if (isMeasuring) sheets.push(took);
      });
      const kinds = changesOf(player.sheet.character());
      changes.push(() => {
        counts.sent++;
        times.push((cardSentAt = performance.now()));
        writeChanges(player.sheet.document, 'player', anyOf(kinds).reverse()[1]);
      });
    }
    for (const { provider } of views)
      setTimeout(() => setInterval(() => provider.forceSync(), HEARTBEAT_MS), Math.random() * HEARTBEAT_MS);
    turns.push(() => anyOf(changes)());
  }
  while (tables.length > 0) await Promise.all(tables.splice(0, AT_ONCE).map(sitDown));
  const timers = [];
  for (const turn of turns) setTimeout(() => timers.push(setInterval(() => turn(), 1000)), Math.random() * 1000);
  await sleep(WARM_SECONDS * 1000);
  isMeasuring = true;
  const memory = [await megabytes()];
  while (memory.length <= 3) memory.push(await sleep((SECONDS * 1000) / 3).then(megabytes));
  timers.forEach(clearInterval);
  await sleep(2000);
  process.stdout.write(JSON.stringify({ sheets, cards, memory, lost: counts.sent - counts.heard }), () =>
    process.exit(),
  );
}

if (address) await play();
else {
  const server = new Server({ address: '127.0.0.1', port: 0, quiet: true });
  await server.listen(0);
  console.log(`http://127.0.0.1:${server.address.port}/`);
}
