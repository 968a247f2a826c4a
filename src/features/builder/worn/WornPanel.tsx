import { memo, type ReactElement, type ReactNode } from 'react';
import { gripOf, groupBy, hasRoom, layersOf, wornIn, type Layer, type Owned, type Rulebook } from '@/engine';
import { useFromSheet, useRulebook } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Section } from '@/ui/Section';
import { useViewActions } from '../view';
import { Figure } from './Figure';
import { Socket, Wearing } from './Socket';

function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div role="group" aria-label={title} className="grid grid-cols-1 gap-1">
      <p aria-hidden className="text-xs text-muted">
        {title}
      </p>
      {children}
    </div>
  );
}

interface Wearing {
  worn: readonly Owned[];
  rulebook: Rulebook;
}

function LayerSocket({ layer: { key, name, types }, worn, rulebook }: Wearing & { layer: Layer }): ReactElement {
  const items = wornIn(worn, key, rulebook);
  return (
    <Socket
      fit={{ name, layer: key }}
      icon={types[0]?.icon}
      items={items}
      hasRoom={hasRoom(items, rulebook)}
      rulebook={rulebook}
    />
  );
}

const MainSlots = memo(function MainSlots({ worn, rulebook }: Wearing): ReactElement[] {
  const slots = groupBy(
    layersOf(rulebook).filter(({ slot }) => slot.main),
    ({ slot }) => slot,
  );
  return [...slots].map(([slot, layers]) => (
    <Group key={slot.id} title={slot.name}>
      {layers.map((layer) => (
        <LayerSocket key={layer.key} layer={layer} worn={worn} rulebook={rulebook} />
      ))}
    </Group>
  ));
});

const OtherSlots = memo(function OtherSlots({ worn, rulebook }: Wearing): ReactElement {
  const layers = layersOf(rulebook);
  // A file may have anything worn, and all of it must be there to be taken off.
  const strays = worn.filter((owned) => !layers.some(({ key }) => wornIn([owned], key, rulebook).length > 0));
  return (
    <Group title="Also worn">
      {layers.map(
        (layer) => !layer.slot.main && <LayerSocket key={layer.key} layer={layer} worn={worn} rulebook={rulebook} />,
      )}
      {strays.map((owned) => (
        <Wearing key={owned.id} owned={owned} place="Not wearable" rulebook={rulebook} />
      ))}
    </Group>
  );
});

const HANDS = [
  { hand: 'main', name: 'Main hand', icon: 'broadsword' },
  { hand: 'off', name: 'Off hand', icon: 'round-shield' },
] as const;

const Hands = memo(function Hands({ held, rulebook }: { held: readonly Owned[]; rulebook: Rulebook }): ReactElement {
  const grip = gripOf(held, rulebook);
  const isBoth = grip.main !== undefined && grip.main === grip.off;
  return (
    <Group title="Held">
      {HANDS.map(({ hand, name, icon }) => {
        const owned = isBoth && hand === 'off' ? undefined : grip[hand];
        const fit = { hand, name: isBoth && owned ? 'Both hands' : name };
        return (
          <Socket key={hand} fit={fit} icon={icon} items={owned ? [owned] : []} hasRoom={!owned} rulebook={rulebook} />
        );
      })}
      {held.map(
        (owned) =>
          owned !== grip.main &&
          owned !== grip.off && <Wearing key={owned.id} owned={owned} place="No hand free" rulebook={rulebook} />,
      )}
    </Group>
  );
});

/** What is worn, layer by layer with the outer first, and what is held, around the figure. */
export function WornPanel(): ReactElement {
  const { openDialog } = useViewActions();
  const { worn, held } = useFromSheet(({ character }) => ({ worn: character.worn, held: character.held }));
  const rulebook = useRulebook();
  const equip = (['weapon', 'armor'] as const).map((kind) => (
    <Button key={kind} look="quiet" onClick={() => openDialog('equip', { kind })}>
      Equip {kind}
    </Button>
  ));
  return (
    <Section framed title="Worn" aside={equip} className="@container/worn pt-1.5">
      <div className="grid grid-cols-2 gap-x-1.5 gap-y-2 @sm/worn:grid-cols-[1fr_1.3fr_1fr]">
        <div className="grid min-w-0 grid-cols-1 content-start gap-2">
          <MainSlots worn={worn} rulebook={rulebook} />
        </div>
        <Figure />
        <div className="grid min-w-0 grid-cols-1 content-start gap-2">
          <Hands held={held} rulebook={rulebook} />
          <OtherSlots worn={worn} rulebook={rulebook} />
        </div>
      </div>
    </Section>
  );
}
