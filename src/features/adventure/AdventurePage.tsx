import { useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { announce } from '@/store/notices';
import { loadRoster } from '@/store/roster';
import { scrollToTop } from '@/ui/scrollToTop';
import './adventure.css';
import { Ending } from './Ending';
import { spokenText } from './NewsLine';
import { follow } from './observers';
import { SaveWarning } from './SaveWarning';
import { startSaving } from './saving';
import { Setup } from './Setup';
import { useAdventure } from './store';
import { Table } from './Table';

/** The adventure, from picking a party to keeping the loot. */
export default function AdventurePage(): ReactElement {
  // The saved game is opened before the first render, so that a reload never flashes the setup.
  useState(startSaving);
  const game = useAdventure((state) => state.game);
  useEffect(() => {
    void loadRoster();
    return follow({}, (news) => announce(news.map(spokenText).join(' ')));
  }, []);
  const stage = game ? (game.over ? 'ending' : 'table') : 'setup';
  const shown = useRef(stage);
  useLayoutEffect(() => {
    if (shown.current === stage) return;
    shown.current = stage;
    scrollToTop();
  }, [stage]);
  return (
    <>
      <SaveWarning />
      {!game ? <Setup /> : game.over ? <Ending game={game} /> : <Table key={game.seed} game={game} />}
    </>
  );
}
