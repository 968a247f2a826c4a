import type { ReactElement } from 'react';
import { kitsDue } from '@/engine';
import { useSheet } from '@/store/hooks';
import { Dialog } from '@/ui/Dialog';
import { lotsText } from '@/ui/entries/factText';
import { MoveForm } from '@/ui/MoveForm';
import { useViewActions } from '../view';
import { Gone } from './Gone';

/** The starting kits of the class and the background, to take one of each. */
export function KitDialog(): ReactElement {
  const { closeDialog } = useViewActions();
  const { character, rulebook } = useSheet();
  const offers = kitsDue(character, rulebook);
  if (offers.length === 0) return <Gone />;
  return (
    <Dialog title="Starting kits" subtitle="Plain clothes come free with any of them." onClose={closeDialog}>
      <MoveForm
        submit="Take it"
        onDone={closeDialog}
        move={(field) => ({ type: 'takeKits', kits: { class: field('class'), background: field('background') } })}
      >
        {offers.map(({ giver, name, kits }) => (
          <fieldset key={giver} className="grid gap-1.5">
            <legend className="mb-1 font-semibold">{name}</legend>
            {kits.map((kit, index) => (
              <label
                key={kit.id}
                className="grid cursor-pointer grid-cols-[auto_1fr] items-center gap-x-2 rounded-lg border p-2 has-checked:border-accent has-checked:bg-raised"
              >
                <input type="radio" name={giver} value={kit.id} defaultChecked={index === 0} className="size-4" />
                {kit.name}
                <span className="col-start-2 text-xs text-muted">{lotsText(kit.items, rulebook)}</span>
              </label>
            ))}
          </fieldset>
        ))}
      </MoveForm>
    </Dialog>
  );
}
