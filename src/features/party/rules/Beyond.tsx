import type { ReactElement } from 'react';
import type { Sheet } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Hint } from '@/ui/Section';
import { topicOf } from '@/store/character';
import { partyTopic } from '@/store/party/tables';
import { updateOf } from '@/store/records';
import { Opens } from '../Opens';
import { useSitting } from '../sitting';
import { beyondRules, changesUnder, rulesOf, underRules } from './tableRules';

const MOST_LISTED = 100;

interface BeyondProps {
  name: string;
  sheet: Sheet;
}

function BeyondDialog({
  name,
  sheet: { character },
  lines,
  onClose,
}: BeyondProps & { lines: string[]; onClose: () => void }): ReactElement {
  const app = useApp();
  const { party } = useSitting();
  const ruled = underRules(app, character, rulesOf(party));
  function takeUp(): void {
    const message = `${name} now plays by the table’s rules.`;
    const step = app.edit([updateOf(ruled)], { message, topics: [partyTopic(party.id), topicOf(character.id)] });
    onClose();
    app.notify({ tone: 'done', message, action: app.undoing(step) });
  }
  const footer = ruled !== character && (
    <Button look="primary" onClick={takeUp}>
      Take up the table’s rules
    </Button>
  );
  return (
    <Dialog title="Beyond the table’s rules" subtitle={name} footer={footer} onClose={onClose}>
      <ul className="grid list-disc gap-1 pl-5">
        {lines.slice(0, MOST_LISTED).map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ul>
      {footer && (
        <Hint className="mt-3">Taking them up changes: {changesUnder(app, character, ruled).join(' · ')}</Hint>
      )}
    </Dialog>
  );
}

/** Says on a card that a sheet has more, or less, than the table's rules give. */
export function Beyond({ name, sheet }: BeyondProps): ReactElement | undefined {
  const lines = beyondRules(sheet, rulesOf(useSitting().party));
  return lines.length > 0 ? (
    <Opens
      look="link"
      className="self-start text-left text-xs"
      dialog={(close) => <BeyondDialog {...{ name, sheet, lines }} onClose={close} />}
    >
      Beyond the table’s rules: {lines.length}
    </Opens>
  ) : undefined;
}
