import { useState, type ReactElement } from 'react';
import { describeItem, displayName, inventoryOf, stackName } from '@/engine';
import type { Party } from '@/files';
import { STASH, type Request } from '@/party';
import { useGift, type Gift } from '@/store/giving';
import { useApp, useRecords, useRulesets } from '@/store/hooks';
import { send } from '@/store/party/sending';
import { partiesOf } from '@/store/party/tables';
import { Button } from '@/ui/Button';
import { Select, TextField } from '@/ui/fields';
import { Doll } from '@/ui/figure/Doll';
import { Icon } from '@/ui/Icon';
import { AskDialog, type Outcome } from '../AskDialog';
import { useNeedsRulesets } from '../useNeedsRulesets';
import { useSittingOf } from '../sitting';

interface GivingProps {
  gift: Gift;
  party: Party;
  parties: Party[];
  onChoose: (party: string) => void;
  onClose: () => void;
}

function Giving({ gift, party, parties, onChoose, onClose }: GivingProps): ReactElement {
  const app = useApp();
  const { members, table } = useSittingOf(party);
  const from = party.members.find(({ character }) => 'character' in gift && character === gift.character)?.id ?? STASH;
  const giver = table.characters.get(from) ?? party.stash;
  // If it goes while this is open, the request says so.
  const [view] = useState(() =>
    describeItem(inventoryOf(giver).get(gift.id)?.owned ?? { item: 'it' }, app.rulebookOf(giver)),
  );
  const give = (request: Request): Promise<Outcome> => send(app, party.id, request, { inForm: true });
  const taker = (id: string, name: string, picture: ReactElement): ReactElement => (
    <Button key={id} type="submit" value={id} className="justify-start! py-1 text-left">
      {picture}
      <span className="min-w-0">{name}</span>
    </Button>
  );
  return (
    <AskDialog
      title={`Give ${stackName(view)} to`}
      onClose={onClose}
      onRemedy={({ request }) => give(request)}
      onSubmit={({ number, pressed }) =>
        give({
          type: 'give',
          from,
          to: pressed,
          id: gift.id,
          quantity: view.quantity > 1 ? number('quantity') : undefined,
        })
      }
    >
      {parties.length > 1 && (
        <Select label="Party" value={party.id} onChange={({ target }) => onChoose(target.value)}>
          {parties.map((one) => (
            <option key={one.id} value={one.id}>
              {displayName(one)}
            </option>
          ))}
        </Select>
      )}
      {view.quantity > 1 && (
        <TextField
          name="quantity"
          inputMode="numeric"
          label="How many"
          defaultValue={view.quantity}
          // Enter would hand it to whoever happens to stand first.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <div className="grid gap-1.5">
        {members.map(
          ({ id, name, card }) =>
            id !== from && card && taker(id, name, <Doll {...card.figure} view="head" className="size-9 shrink-0" />),
        )}
        {from !== STASH &&
          taker(STASH, 'The party’s stash', <Icon icon="open-treasure-chest" className="size-9 p-1 text-accent" />)}
      </div>
    </AskDialog>
  );
}

/** Hands an item, or some of a stack, to another member or the stash. It opens from any screen that shows the item. */
export default function GiveDialog({ gift }: { gift: Gift }): ReactElement | undefined {
  const app = useApp();
  const [chosen, setChosen] = useState(app.notes.read('party'));
  const parties = useRecords(partiesOf).filter(({ id, members }) =>
    'party' in gift ? id === gift.party : members.some(({ character }) => character === gift.character),
  );
  const party = parties.find(({ id }) => id === chosen) ?? parties[0];
  const isReady = useRulesets(useNeedsRulesets(party));
  const close = (): void => useGift.of(app).setState({ gift: undefined });
  return party && isReady ? <Giving {...{ gift, party, parties }} onChoose={setChosen} onClose={close} /> : undefined;
}
