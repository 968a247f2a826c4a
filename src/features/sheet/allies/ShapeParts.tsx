import { useEffect, type ReactElement } from 'react';
import { formsOf, own, runningKey, type Feature, type ShapeGear, type Source } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { challengeText, speedsText } from '@/ui/creatures/creatureText';
import { runDeferred } from '@/ui/Deferred';
import { Select } from '@/ui/fields';
import { Icon } from '@/ui/Icon';
import { useView } from '../context';
import { byChallenge, GEAR_TEXTS } from './choosing';

/** The shape that the character is in, and the way out of it. */
export function ShapeBar(): ReactElement | undefined {
  const { dispatch } = useApp();
  const { sheet } = useView();
  if (!sheet.shape) return undefined;
  const { creature, gear } = sheet.shape;
  return (
    <section
      aria-label="Your shape"
      className="flex flex-wrap items-center justify-end gap-x-2.5 gap-y-1 rounded-xl border border-magic/40 bg-magic-wash py-1.5 pr-2 pl-2.5"
    >
      <Icon icon={creature.icon} className="size-9 text-magic" />
      <p className="min-w-0 flex-1 basis-20 text-xs leading-tight">
        <b className="text-[0.9375rem] font-semibold">{creature.name}</b>{' '}
        <span className="text-muted">{GEAR_TEXTS[gear]}</span> <span className="block">{speedsText(sheet)}</span>
      </p>
      <Button className="shrink-0 bg-panel" onClick={() => dispatch({ type: 'takeShape', creature: null })}>
        Change back
      </Button>
    </section>
  );
}

function FormOptions({ entry }: { entry: Feature }): ReactElement[] {
  return byChallenge(formsOf(entry, useView().sheet).known).map((form) => (
    <option key={form.id} value={form.id}>
      {form.name} · {challengeText(form)}
    </option>
  ));
}

/** The form that someone else's spell gives. A character who has no creatures of their own fetches them now. */
export function FormField({ entry }: { entry: Feature }): ReactElement {
  const app = useApp();
  useEffect(() => runDeferred(app, app.loadLibrary), [app]);
  return (
    <Select name="creature" label="Form">
      <FormOptions entry={entry} />
    </Select>
  );
}

/** Changes what gear does in a shape that is on, and its form where that is allowed. */
export function ShapeChoosers({ source }: { source: Source }): ReactElement | undefined {
  const { dispatch } = useApp();
  const { character } = useView().sheet;
  const { entry } = source;
  if (!entry.shape) return undefined;
  const { changes, gear: ways = [] } = entry.shape;
  const key = runningKey(source);
  const { creature = '', gear } = own(character.play?.running, key) ?? {};
  return (
    <>
      {(changes ?? creature === '') && (
        <Select
          label="Form"
          value={creature}
          onChange={({ target }) => dispatch({ type: 'chooseFor', key, creature: target.value })}
        >
          {creature === '' && <option value="">None yet</option>}
          <FormOptions entry={entry} />
        </Select>
      )}
      {ways.length > 1 && (
        <Select
          label="Gear"
          value={gear ?? ways[0]}
          onChange={({ target }) => dispatch({ type: 'chooseFor', key, gear: target.value as ShapeGear })}
        >
          {ways.map((way) => (
            <option key={way} value={way}>
              {GEAR_TEXTS[way]}
            </option>
          ))}
        </Select>
      )}
    </>
  );
}
