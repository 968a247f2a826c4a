import type { ReactElement } from 'react';
import { Button, Chip } from '@/ui/Button';
import type { Companion } from '../sitting';

interface ChoosingProps {
  label: string;
  among: Companion[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** Picks one, several or all of some members. */
export function Choosing({ label, among, chosen, onChange }: ChoosingProps): ReactElement {
  const isAll = among.every(({ id }) => chosen.includes(id));
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-xs font-medium text-muted">{label}</legend>
      <div className="flex flex-wrap items-center gap-1.5">
        {among.map(({ id, name }) => (
          <Chip
            key={id}
            pressed={chosen.includes(id)}
            className="max-w-full truncate"
            onClick={() => onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id])}
          >
            {name}
          </Chip>
        ))}
        {among.length > 1 && (
          <Button look="link" className="text-xs" onClick={() => onChange(isAll ? [] : among.map(({ id }) => id))}>
            {isAll ? 'Nobody' : 'Everybody'}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
