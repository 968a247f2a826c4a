import type { ReactElement } from 'react';
import { featuresOf, namesCreatures, own, powersOf, type FeatureLine, type Sheet } from '@/engine';
import { useApp } from '@/store/hooks';
import { buttonClasses } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextArea, TextField } from '@/ui/fields';
import { MoveForm } from '@/ui/MoveForm';
import { Hint, Section } from '@/ui/Section';
import { useView } from '../context';
import { Opener } from '../parts/Opener';
import { useRows } from '../parts/useRows';

interface Card {
  name: string;
  key: string;
  text: string;
}

/** Every card that a player has written on, and those of what they have ready that no stat block stands for. */
function cardsOf(sheet: Sheet): Card[] {
  const isWritten = ({ card }: FeatureLine): boolean => own(sheet.character.cards, card?.key ?? '') !== undefined;
  const powers = powersOf(sheet).filter((line) => line.standing !== 'book' || isWritten(line));
  return [...featuresOf(sheet), ...powers]
    .filter((line) => isWritten(line) || !namesCreatures(line.entry))
    .flatMap(({ name, card }) => (card ? { name, ...card } : []));
}

function CardField({ card: { name, key, text } }: { card: Card }): ReactElement {
  const { dispatch } = useApp();
  return (
    <TextArea
      label={`${name} card`}
      className="sheet-writing"
      value={text}
      onChange={({ target }) => dispatch({ type: 'setCard', key, text: target.value }, { typing: `card ${key}` })}
    />
  );
}

/** Opens the card of a companion or shape from the feature or spell that it belongs to. */
export function CardButton({ line: { name, card } }: { line: FeatureLine }): ReactElement | null {
  if (useView().readOnly || !card) return null;
  const dialog = (close: () => void): ReactElement => (
    <Dialog title={name} width="medium" onClose={close}>
      <CardField card={{ name, ...card }} />
    </Dialog>
  );
  return (
    <Opener aria-label={`Open the card: ${name}`} dialog={dialog}>
      Open the card
    </Opener>
  );
}

const newCard = (close: () => void): ReactElement => (
  <Dialog title="Add a card" subtitle="It joins your powers, where the builder can remove it." onClose={close}>
    <MoveForm
      submit="Add"
      onDone={close}
      move={(field) => ({ type: 'writeIn', entry: { name: field('name'), card: '' } })}
    >
      <TextField name="name" label="Name" placeholder="A mule, a hireling, a wolf form" data-autofocus />
    </MoveForm>
  </Dialog>
);

/** Free text for each companion and shape. */
export function Cards(): ReactElement | null {
  const { sheet, readOnly } = useView();
  const [cards, more] = useRows(cardsOf(sheet));
  if (readOnly && cards.length === 0) return null;
  return (
    <Section title="Companions and shapes" framed>
      {cards.map((card) =>
        readOnly ? (
          <p key={card.key} className="sheet-row border-t py-1 whitespace-pre-line">
            <b className="block">{card.name}</b>
            {card.text}
          </p>
        ) : (
          <div key={card.key} className="mb-3">
            <CardField card={card} />
          </div>
        ),
      )}
      {more}
      {cards.length === 0 && <Hint className="mb-2">Free text for a companion or a shape that has no stat block.</Hint>}
      {!readOnly && (
        <Opener bare className={buttonClasses()} dialog={newCard}>
          Add a card
        </Opener>
      )}
    </Section>
  );
}
