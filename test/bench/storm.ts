// Plays Shape Storm in a crowd, through the page's own file picker and keys, and times the frames of the display.
import type { Browser } from '@playwright/test';

const SHAPES = 500;
const SECONDS = 10;
/** A few more than the target, since shooting takes some away. The shields keep the ship alive among them. */
const GAME = {
  framespersecond: 60,
  shotspeed: 12,
  forwardthrust: 0.17,
  reversethrust: 0.11,
  friction: 0.02,
  leftright: 4,
  shapes: SHAPES + 20,
  color: -256,
  borders: 'Rebound',
  shields: 99,
};

/** Runs in the page: the time between frames, and the fewest shapes that were in play. */
function sample(seconds: number): Promise<{ gaps: number[]; fewest: number }> {
  const count = [...document.querySelectorAll('dt')].find((term) => term.textContent === 'Shapes')!.nextElementSibling!;
  const times: number[] = [];
  let fewest = Infinity;
  return new Promise((resolve) => {
    requestAnimationFrame(function onFrame(now) {
      times.push(now);
      fewest = Math.min(fewest, Number(count.textContent.replace(',', '')));
      if (now - times[0]! < seconds * 1000) requestAnimationFrame(onFrame);
      else resolve({ gaps: times.slice(1).map((time, index) => time - times[index]!), fewest });
    });
  });
}

export async function benchStorm(
  browser: Browser,
  baseUrl: string,
): Promise<{ measure: string; value: string; target: string; met: boolean }[]> {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  try {
    const page = await context.newPage();
    await page.goto(new URL('#/storm', baseUrl).href);
    const buffer = Buffer.from(JSON.stringify({ game: GAME }));
    await page.getByLabel('Set-up files').setInputFiles({ name: 'crowd.json', mimeType: 'application/json', buffer });
    await page.getByText(`${GAME.shapes} shapes to start.`).waitFor();
    await page.keyboard.press('1');
    for (const key of ['s', 'Space', 'r', 'f']) await page.keyboard.down(key);
    // The shapes need a few seconds to come in from the borders.
    await page.waitForTimeout(4000);
    const score = async () => Number((await page.locator('dt:text-is("Score") + dd').innerText()).replaceAll(',', ''));
    const before = await score();
    const { gaps, fewest } = await page.evaluate(sample, SECONDS);
    const isPlaying = (await page.getByRole('heading', { name: /Paused|Game over/ }).count()) === 0;
    if (!isPlaying || (await score()) === before) throw new Error('The game did not play through the measurement.');

    const rate = (gaps.length * 1000) / gaps.reduce((total, gap) => total + gap);
    const slow = gaps.toSorted((one, other) => one - other)[Math.floor(gaps.length * 0.95)]!;
    return [
      {
        measure: `Shape Storm, frames a second over ${SECONDS} s of play`,
        value: `${rate.toFixed(1)}, with ${fewest} shapes or more`,
        target: `60 (59 or more), with ${SHAPES} shapes`,
        met: rate >= 59 && fewest >= SHAPES,
      },
      {
        measure: 'Shape Storm, time between frames, 95th percentile',
        value: `${slow.toFixed(1)} ms`,
        target: '17 ms',
        met: slow <= 17,
      },
    ];
  } finally {
    await context.close();
  }
}
