import type { ReactElement } from 'react';
import { stackName, type ItemView, type Owned } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { AboutItem } from '@/ui/entries/Facts';
import { Icon } from '@/ui/Icon';
import { Tag } from '@/ui/Tag';
import { useView } from '../context';
import { Opener } from '../parts/Opener';

interface ItemButtonProps {
  view: ItemView;
  /** The stack that it stands for. Without one, it is only about the kind of thing. */
  owned?: Owned;
  className?: string;
}

/** An item's name, which opens to all that it does. */
export function ItemButton({ view, owned, className }: ItemButtonProps): ReactElement {
  const { dispatch } = useApp();
  const { sheet, readOnly } = useView();
  const name = owned ? stackName(view) : view.name;
  const dialog = (close: () => void): ReactElement => (
    <Dialog
      title={name}
      picture={<Icon icon={view.icon} className="size-8 text-accent" />}
      onClose={close}
      footer={
        owned &&
        !readOnly &&
        !view.definition.container && (
          <Button onClick={() => dispatch({ type: 'discard', id: owned.id, quantity: 1 }).ok && close()}>
            Use one up
          </Button>
        )
      }
    >
      <div className="grid gap-3">
        <AboutItem view={view} rulebook={sheet.rulebook} note={owned?.note} />
      </div>
    </Dialog>
  );
  return (
    <>
      <Opener dialog={dialog} className={className}>
        {name}
      </Opener>{' '}
      <Tag tone="magic">{view.badge}</Tag> <Tag tone="magic">{owned?.attuned && 'Attuned'}</Tag>
    </>
  );
}
