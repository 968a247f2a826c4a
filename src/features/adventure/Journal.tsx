import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { Chip } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { Section } from '@/ui/Section';
import { NewsLine } from './NewsLine';
import { useNews } from './observers';
import { nameOf, type Game } from './rules';

/** All that has happened, or all that has happened to one player. */
export function Journal({ game, className }: { game: Game; className?: string }): ReactElement {
  const [seat, setSeat] = useState<number>();
  const news = useNews({ seat }).filter(({ kind }) => kind !== 'turn' && kind !== 'left');
  const ref = useRef<HTMLDivElement>(null);
  const last = news.at(-1);
  useLayoutEffect(() => {
    if (last) ref.current?.scrollTo(0, last.number > 3 ? ref.current.scrollHeight : 0);
  }, [last, seat]);
  const filters = [undefined, ...game.players.keys()].map((one) => (
    <Chip key={one ?? 'all'} pressed={seat === one} className="max-w-24 truncate" onClick={() => setSeat(one)}>
      {one === undefined ? 'All' : nameOf(game, one)}
    </Chip>
  ));
  return (
    <Section title="Journal" aside={filters} className={cx('flex min-h-0 flex-col', className)}>
      <div
        ref={ref}
        tabIndex={0}
        role="group"
        aria-label="Journal entries"
        className="grid min-h-0 flex-1 content-start gap-1 overflow-y-auto pr-1 text-[0.8125rem]"
      >
        {news.map((one) => (
          <NewsLine key={one.number} news={one} />
        ))}
      </div>
    </Section>
  );
}
