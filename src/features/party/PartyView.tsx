import { useEffect, useMemo, type ReactElement } from 'react';
import type { Party } from '@/files';
import { useApp, useUndoTopic } from '@/store/hooks';
import { partyTopic } from '@/store/party/tables';
import { DragArea } from '@/ui/drag';
import { useIsPrinted } from '@/ui/useIsPrinted';
import { Fight } from './fight/Fight';
import { StatusNote } from './hosting/Status';
import { Log } from './Log';
import { Compare } from './members/Compare';
import { Members } from './members/Members';
import { PartyBar } from './PartyBar';
import { Printed } from './Printed';
import { SittingContext, useSittingOf } from './sitting';
import { dragRules } from './things/dragRules';
import { Stash } from './things/Stash';

/** One party's screen. It is the same on one device as on a host. */
export function PartyView({ party }: { party: Party }): ReactElement {
  const app = useApp();
  const sitting = useSittingOf(party);
  const rules = useMemo(() => dragRules(app, sitting), [app, sitting]);
  const isPrinted = useIsPrinted(sitting);
  useUndoTopic(partyTopic(party.id));
  useEffect(() => void app.notes.write('party', party.id), [app, party.id]);
  return (
    <SittingContext value={sitting}>
      <DragArea rules={rules}>
        <div className="mx-auto w-full max-w-[100rem] p-3 md:p-6 print:hidden">
          <PartyBar />
          <StatusNote party={party.id} presence={sitting.presence} />
          <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_min(23rem,35%)] lg:grid-rows-[auto_1fr]">
            <Members />
            <div className="contents min-w-0 gap-4 lg:row-span-2 lg:grid">
              <Fight />
              <Stash />
              <Log />
            </div>
            {sitting.isMaster && sitting.known.length > 0 && <Compare />}
          </div>
        </div>
      </DragArea>
      {isPrinted && <Printed />}
    </SittingContext>
  );
}
