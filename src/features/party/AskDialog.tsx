import { useId, useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { Refused } from '@/engine';
import type { Denial } from '@/party';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { FormError } from '@/ui/fields';
import { typedNumber } from '@/ui/typedNumber';

/** What was typed in a form, by each field's `name`. */
export interface Answers {
  text: (name: string) => string;
  /** In the engine's notation, whatever the player's is. */
  number: (name: string) => string;
  /** The `value` of the button that was pressed. */
  pressed: string;
}

/** Whether it was done. A denial stays beside the fields. */
export type Outcome = { ok: true } | ({ ok: false } & Denial);

interface AskProps extends Pick<ComponentProps<typeof Dialog>, 'title' | 'subtitle' | 'width' | 'onClose'> {
  /** The words of the button that goes ahead. A form without one has such buttons among its fields. */
  submit?: string;
  onSubmit: (answers: Answers) => Outcome | Promise<Outcome>;
  /** Carries out a denial's remedy. */
  onRemedy?: (remedy: NonNullable<Denial['remedy']>) => Promise<Outcome>;
  /** A second way to go ahead. Enter still takes the first. */
  other?: [label: string, value: string];
  children: ReactNode;
}

/** The engine's checks of what was typed throw their refusals. */
async function outcomeOf(work: () => Outcome | Promise<Outcome>): Promise<Outcome> {
  try {
    return await work();
  } catch (error) {
    return { ok: false, message: error instanceof Refused ? error.message : `That did not work. ${String(error)}` };
  }
}

/** A dialog that asks for a few things, and closes once they are done. It waits for a host's answer, and sends only once. */
export function AskDialog({ submit, onSubmit, onRemedy, other, children, ...dialog }: AskProps): ReactElement {
  const id = useId();
  const [denial, setDenial] = useState<Denial>();
  const [isWaiting, setWaiting] = useState(false);
  async function settle(work: () => Outcome | Promise<Outcome>): Promise<void> {
    if (isWaiting) return;
    setWaiting(true);
    const outcome = await outcomeOf(work);
    setWaiting(false);
    if (outcome.ok) dialog.onClose();
    else setDenial(outcome);
  }
  function answersIn(form: HTMLFormElement, button: HTMLElement | null): Answers {
    const data = new FormData(form);
    const text = (name: string): string => (data.get(name) as string | null) ?? '';
    const number = (name: string): string => typedNumber(text(name), false).text ?? text(name);
    return { text, number, pressed: (button as HTMLButtonElement | null)?.value ?? '' };
  }
  const remedy = onRemedy && denial?.remedy;
  const footer = (
    <>
      <div className="min-w-0 flex-1 basis-full empty:hidden">
        <FormError>{denial && [denial.message, denial.hint].filter(Boolean).join(' ')}</FormError>
      </div>
      {remedy && <Button onClick={() => void settle(() => onRemedy(remedy))}>{remedy.label}</Button>}
      {submit && (
        <Button look="primary" type="submit" form={id} aria-disabled={isWaiting} className="order-last">
          {submit}
        </Button>
      )}
      {other && (
        <Button type="submit" form={id} value={other[1]} aria-disabled={isWaiting}>
          {other[0]}
        </Button>
      )}
    </>
  );
  return (
    <Dialog {...dialog} footer={(submit ?? denial) && footer}>
      <form
        id={id}
        noValidate
        className="grid gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          const answers = answersIn(event.currentTarget, event.nativeEvent.submitter);
          void settle(() => onSubmit(answers));
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
