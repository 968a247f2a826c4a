import type { ReactElement } from 'react';
import type { Character, Target } from '@/engine';
import { useSheet } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { useDropZone } from '@/ui/drag';
import plain from '@/ui/figure/plain.svg?raw';
import { CharacterFigure, Later } from '../later';
import { useViewActions } from '../view';

const SIZE = 'h-64 max-w-full @sm/worn:h-auto @sm/worn:max-h-[26rem] @sm/worn:w-full';

const isPlain = ({ species, appearance, worn, held }: Character): boolean =>
  !species && !appearance && worn.length + held.length === 0;

/** The figure, as a place to drop things. Until its drawings arrive, a picture of the plain body stands in. */
export function Figure(): ReactElement {
  const { character, rulebook } = useSheet();
  const { openDialog } = useViewActions();
  const zone = useDropZone<Target>({ target: { place: 'figure' }, label: 'The figure' });
  const standIn = (
    <svg
      aria-hidden
      viewBox="0 0 256 470"
      className={SIZE}
      // oxlint-disable-next-line react/no-danger -- a picture of our own
      dangerouslySetInnerHTML={{ __html: isPlain(character) ? plain : '' }}
    />
  );
  return (
    <div
      ref={zone}
      data-testid="figure"
      className="order-first col-span-2 flex flex-col items-center justify-center rounded-xl bg-radial from-raised to-transparent to-70% @sm/worn:order-none @sm/worn:col-span-1"
    >
      <Later meanwhile={standIn} instead={standIn}>
        <CharacterFigure character={character} rulebook={rulebook} className={SIZE} />
      </Later>
      <Button look="quiet" className="text-xs" onClick={() => openDialog('look', {})}>
        Change the look
      </Button>
    </div>
  );
}
