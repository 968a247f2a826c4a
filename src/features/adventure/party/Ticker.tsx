import { useEffect, useState, type ReactElement } from 'react';
import { allOf, stackName } from '@/engine';
import { useApp } from '@/store/hooks';
import { cx } from '@/ui/classes';
import { Die } from '../NewsLine';
import { follow } from '../observers';
import { canSee, hereOf, searchCheck, stateOf, taskOf, viewOf, type Game, type News } from '../rules';

/** What is worth a scroll down to the room. */
function lure(game: Game): string {
  if (!canSee(game)) return 'It is pitch dark.';
  const things = stateOf(game, hereOf(game).id).floor.map((owned) => stackName(viewOf(game, owned)));
  const all = searchCheck(game) ? [...things, 'something to search for'] : things;
  return all.length > 0 ? `Here: ${allOf(all)}.` : '';
}

function summary(game: Game, news: News[]): string {
  const [first] = news;
  if (!first) return taskOf(game);
  const lines = news.filter(
    (one) => one.kind !== 'left' && one.kind !== 'round' && (one.kind !== 'story' || !one.room || one === first),
  );
  return [...lines.map(({ text }) => text), first.kind === 'left' ? lure(game) : ''].join(' ');
}

/** What the last action did, in two lines, for a phone, where the room and the journal are often out of sight. */
export function Ticker({ game }: { game: Game }): ReactElement {
  const app = useApp();
  const [heard, setHeard] = useState<News[]>([]);
  useEffect(() => follow(app, {}, setHeard), [app]);
  // What was undone is no longer in the journal.
  const news = heard.filter((one) => game.journal.includes(one));
  const theft = news.find(({ kind }) => kind === 'theft');
  const rolled = news.find(({ roll }) => roll);
  return (
    <div aria-hidden data-testid="ticker" className="flex h-9 w-full items-center gap-1.5 text-xs md:hidden">
      {rolled?.roll && <Die key={rolled.number} roll={rolled.roll} />}
      <p className={cx('line-clamp-2', theft && 'font-semibold text-bad')}>{theft?.text ?? summary(game, news)}</p>
    </div>
  );
}
