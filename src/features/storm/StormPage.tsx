import { useEffect, useState, type ReactElement } from 'react';
import { useApp, useUndoTopic } from '@/store/hooks';
import { Loading } from '@/ui/Section';
import { Cabinet } from './Cabinet';
import { HighScores } from './HighScores';
import { KeyList } from './KeyList';
import { SetupFiles } from './SetupFiles';
import { fetchSetup, STORM } from './setups';
import './storm.css';

/** Shape Storm: the game, and beside it the keys, the high scores and the set-up. */
export default function StormPage(): ReactElement {
  const app = useApp();
  const [isReady, setReady] = useState(false);
  useEffect(() => void fetchSetup(app).then(() => setReady(true)), [app]);
  useUndoTopic(STORM);
  if (!isReady) return <Loading />;
  return (
    <div className="mx-auto grid w-full max-w-[110rem] grid-cols-1 gap-4 p-3 md:p-4 lg:min-h-0 lg:flex-1 lg:grid-cols-[minmax(0,1fr)_19rem] lg:grid-rows-1">
      <Cabinet />
      <div className="grid grid-cols-1 content-start items-start gap-3 md:max-lg:grid-cols-2 lg:overflow-y-auto">
        <KeyList />
        <HighScores />
        <SetupFiles />
      </div>
    </div>
  );
}
