import { useState, type ReactElement, type ReactNode } from 'react';
import type { Move, Refusal } from '@/engine';
import { dispatch } from '@/store/character';
import { Button } from './Button';
import { FormError } from './fields';

interface MoveFormProps {
  /** The move that the form stands for, given the text of each field by its `name`. */
  move: (field: (name: string) => string) => Move;
  submit: string;
  onDone?: () => void;
  /** More buttons, beside the one that submits. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A form that makes one move. A refusal shows inside it, and what was typed stays. */
export function MoveForm({ move, submit, onDone, actions, children }: MoveFormProps): ReactElement {
  const [refusal, setRefusal] = useState<Refusal>();
  const make = (made: Move): void => {
    const result = dispatch(made, { inForm: true });
    setRefusal(result.ok ? undefined : result.refusal);
    if (result.ok) onDone?.();
  };
  const remedy = refusal?.remedy;
  return (
    <form
      noValidate
      className="grid gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        make(move((name) => (data.get(name) as string | null) ?? ''));
      }}
    >
      {children}
      <FormError>{refusal?.message}</FormError>
      <div className="flex flex-wrap justify-end gap-2">
        {remedy && <Button onClick={() => make(remedy.move)}>{remedy.label}</Button>}
        {actions}
        <Button type="submit" look="primary">
          {submit}
        </Button>
      </div>
    </form>
  );
}
