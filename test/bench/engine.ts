// A program, which runs one task on the bundled engine and prints the result as JSON: `engine.js TASK [BASELINE]`.
import * as today from './timers';
import type { Job } from './timers';

/**
 * The median time of each job in ms. They take turns, so that a machine which changes speed slows all alike. The first
 * third of the rounds warms up the compiler, and is left out.
 */
function timesOf(rounds: number, jobs: [job: Job, runs: number][]): number[] {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, [job, runs]] of jobs.entries()) {
      for (let run = 0; run < runs; run++) {
        const work = job();
        const start = performance.now();
        work();
        if (round >= rounds / 3) times[index]!.push(performance.now() - start);
      }
    }
  }
  return times.map((some) => some.sort((one, other) => one - other)[some.length >> 1]!);
}

/** The memory that one run leaves, with its input, in kB. It is the mean of many that are all kept. */
function memoryOf(job: Job, runs: number): number {
  const filler = today.deriving('fighter', 100, 80);
  function heap(): number {
    // The engine keeps its last few sheets, so these push out those of any job.
    for (let run = 0; run < 15; run++) filler()();
    gc!();
    gc!();
    return process.memoryUsage().heapUsed;
  }
  const before = heap();
  const kept = Array.from({ length: runs }, () => job()());
  return (heap() - before) / kept.length / 1000;
}

function growth(small: Job, large: Job, rounds: number, runs: number) {
  const ms = timesOf(rounds, [
    [small, 10 * runs],
    [large, runs],
  ]);
  return { ms, kB: [memoryOf(small, 20 * runs), memoryOf(large, 2 * runs)] };
}

// A fighter has few choices to review, and a wizard the most.
const CLASSES = ['fighter', 'wizard'];

const TASKS = {
  hero: () => today.quickBuilt('wizard'),
  async derive(baseline: string) {
    const old: typeof today = await import(/* @vite-ignore */ baseline);
    return CLASSES.map((id) => ({
      id,
      ms: timesOf(
        30,
        [today, old].map(({ deriving }) => [deriving(id, 100, 80), 100]),
      ),
    }));
  },
  items: () =>
    CLASSES.map((id) => ({ id, ...growth(today.deriving(id, 100, 80), today.deriving(id, 1000, 800), 30, 10) })),
  entries: () => growth(today.assembling(1000), today.assembling(10_000), 6, 1),
};

const [task, baseline] = process.argv.slice(2) as [keyof typeof TASKS, string];
console.log(JSON.stringify(await TASKS[task](baseline)));
