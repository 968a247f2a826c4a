import type { ReactElement } from 'react';
import { IconButton } from '@/ui/Button';

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** A small number between a minus and a plus. */
export function Stepper({ label, value, min, max, onChange }: StepperProps): ReactElement {
  return (
    <div role="group" aria-label={label} className="flex shrink-0 items-center gap-1">
      <IconButton
        outlined
        glyph="minus"
        label={`Lower ${label}`}
        aria-disabled={value <= min}
        onClick={() => value > min && onChange(value - 1)}
      />
      <span className="min-w-7 text-center font-display text-lg font-bold">{value}</span>
      <IconButton
        outlined
        glyph="plus"
        label={`Raise ${label}`}
        aria-disabled={value >= max}
        onClick={() => value < max && onChange(value + 1)}
      />
    </div>
  );
}
