import type { ReactElement } from 'react';
import { own } from '@/engine';
import { Section } from '@/ui/Section';
import { KEYS } from './play/keys';

const ARROWS = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

/** A key cap. */
export function Key({ name }: { name: string }): ReactElement {
  return (
    <kbd className="inline-block min-w-5 rounded border border-b-2 border-edge/60 bg-raised px-1 text-center font-sans text-xs leading-4 font-medium text-ink">
      {own(ARROWS, name) ?? name}
    </kbd>
  );
}

/** Every key and what it does. */
export function KeyList(): ReactElement {
  return (
    <Section framed title="Keys" className="max-lg:pointer-coarse:order-last">
      <dl id="storm-keys" className="grid grid-cols-2 gap-x-4 gap-y-1.5">
        {KEYS.map(({ label, keys }) => (
          <div key={label} className="flex items-center justify-between gap-1">
            <dt>{label}</dt>
            <dd className="flex gap-1">
              {keys.map((name) => (
                <Key key={name} name={name} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
