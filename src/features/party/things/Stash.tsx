import type { ReactElement } from 'react';
import { contentsWeight, describeItem, moneyText, pounds, sum } from '@/engine';
import { coinsIn, STASH } from '@/party';
import { useRules } from '@/store/hooks';
import { useDropZone } from '@/ui/drag';
import { Hint, Section } from '@/ui/Section';
import { Opens } from '../Opens';
import { useSitting } from '../sitting';
import type { Target } from './dragRules';
import { AddThingDialog, LootDialog, SplitDialog } from './StashDialogs';
import { Things } from './Things';

/** What belongs to the whole party. */
export function Stash(): ReactElement {
  const { party, members, isMaster } = useSitting();
  const library = useRules((state) => state.library);
  const zone = useDropZone<Target>({ target: { holder: STASH }, label: 'The stash' });
  const [rulebook, list] = [library(party.stash), party.stash.stash];
  const worth = sum(coinsIn(party, library), (coins) => describeItem(coins, rulebook).valueCp);
  const gist =
    list.length > 0 && `${worth > 0 ? `${moneyText(worth)} in coins · ` : ''}${pounds(contentsWeight(list, rulebook))}`;
  return (
    <Section ref={zone} title="Stash" framed aside={gist}>
      {list.length > 0 ? (
        <Things holder={STASH} list={list} rulebook={rulebook} />
      ) : (
        <Hint className="py-3">Nothing yet. Drag things here from a member’s gear, or add some.</Hint>
      )}
      <div className="mt-2 flex flex-wrap gap-1.5">
        <Opens dialog={(close) => <AddThingDialog onClose={close} />}>Add things</Opens>
        {isMaster && <Opens dialog={(close) => <LootDialog onClose={close} />}>Roll loot</Opens>}
        {worth > 0 && members.length > 0 && (
          <Opens dialog={(close) => <SplitDialog worth={worth} onClose={close} />}>Split coins</Opens>
        )}
      </div>
    </Section>
  );
}
