import type { ReactElement } from 'react';
import { displayName, figure } from '@/engine';
import type { Combatant } from '@/files';
import { isDown, type Request } from '@/party';
import { useApp } from '@/store/hooks';
import { send } from '@/store/party/sending';
import { Button, IconButton } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { TextField } from '@/ui/fields';
import { Menu, type MenuItem } from '@/ui/Menu';
import { Hint, Section } from '@/ui/Section';
import { Tag } from '@/ui/Tag';
import { AskDialog, type Outcome } from '../AskDialog';
import { PlayDialog } from '../members/PlayDialog';
import { Opens, useDialog, type Opening } from '../Opens';
import { useSitting } from '../sitting';
import { FoeDialog } from './FoeDialog';
import { rollInitiative } from './initiative';

function foeText({ armorClass, maxHp, damage = 0 }: NonNullable<Combatant['foe']>): string {
  const health = maxHp === undefined ? `${figure(damage)} damage` : `${figure(maxHp - damage)}/${figure(maxHp)}`;
  return armorClass === undefined ? health : `AC ${figure(armorClass)} · ${health}`;
}

function Place({ combatant }: { combatant: Combatant }): ReactElement {
  const app = useApp();
  const { party, members, isMaster } = useSitting();
  const [shown, open] = useDialog();
  const { id, initiative, foe } = combatant;
  const member = members.find((one) => one.id === id);
  const name = foe ? displayName(foe) : (member?.name ?? '');
  const isNow = party.fight?.turn === id;
  const ask = (request: Request): Promise<Outcome> => send(app, party.id, request, { inForm: true });
  const reorder: Opening = (close) => (
    <AskDialog
      title={name}
      submit="Set"
      onClose={close}
      onSubmit={({ number }) => ask({ type: 'setInitiative', id, initiative: number('roll') })}
    >
      <TextField
        name="roll"
        label="Initiative"
        defaultValue={initiative}
        data-autofocus
        onFocus={({ target }) => target.select()}
      />
    </AskDialog>
  );
  const harm: Opening = (close) =>
    foe ? (
      <AskDialog
        title={name}
        submit="Deal damage"
        other={['Heal', 'heal']}
        onClose={close}
        onSubmit={({ number, pressed }) =>
          ask({ type: 'harmFoe', id, amount: number('amount'), heals: pressed === 'heal' })
        }
      >
        <TextField name="amount" inputMode="numeric" label="Amount" data-autofocus />
      </AskDialog>
    ) : (
      <PlayDialog deed="damage" who={id} onClose={close} />
    );
  const menu = (): MenuItem[] => [
    { label: 'Change the initiative…', run: () => open(reorder) },
    { label: 'Take out of the fight', run: () => void send(app, party.id, { type: 'leaveFight', id }) },
  ];
  const { current = 0, max = 0 } = member?.card?.hitPoints ?? {};
  const health = foe ? foeText(foe) : member?.card && `${figure(current)}/${figure(max)}`;
  return (
    <li
      aria-current={isNow || undefined}
      className={cx(
        'flex min-h-tap flex-wrap items-center gap-x-2 rounded-lg pl-2',
        isNow && 'bg-raised ring-1 ring-accent ring-inset',
      )}
    >
      <b className="min-w-6 text-right font-display tabular-nums">{figure(initiative)}</b>
      <span className={cx('min-w-16 flex-1', isNow && 'font-bold', isDown(combatant) && 'line-through')}>
        {name} <Tag>{foe && (isDown(combatant) ? 'Down' : 'Foe')}</Tag>
      </span>
      {isMaster && (
        <span className="ml-auto flex items-center">
          {health && (
            <Button
              look="quiet"
              aria-haspopup="dialog"
              aria-label={`${name}: ${health}`}
              className="text-xs tabular-nums"
              onClick={() => open(harm)}
            >
              {health}
            </Button>
          )}
          <Menu label={name} items={menu}>
            {(trigger) => <IconButton glyph="more" label={`In the fight: ${name}`} {...trigger} />}
          </Menu>
        </span>
      )}
      {shown}
    </li>
  );
}

/** The initiative order. Players watch it, and the game master runs it. */
export function Fight(): ReactElement | undefined {
  const app = useApp();
  const { party, known, isMaster } = useSitting();
  const { fight } = party;
  if (!fight && !isMaster) return undefined;
  const out = known.filter(({ id }) => !fight?.order.some((one) => one.id === id));
  const ask = (request: Request): void => void send(app, party.id, request);
  const roll = (): void =>
    ask({
      type: 'enter',
      entrants: out.map(({ id, sheet }) => ({ member: id, initiative: rollInitiative(app, sheet) })),
    });
  return (
    <Section
      title="Initiative"
      framed
      className={cx(fight && 'max-lg:order-first')}
      aside={fight?.turn !== undefined && `Round ${figure(fight.round)}`}
    >
      {fight ? (
        <ol>
          {fight.order.map((combatant) => (
            <Place key={combatant.id} combatant={combatant} />
          ))}
        </ol>
      ) : (
        <Hint>No fight is on. A player who rolls their own dice can have their number set afterwards.</Hint>
      )}
      {isMaster && (
        <div className="mt-2 flex flex-wrap gap-1.5">
          {fight && (
            <Button look="primary" onClick={() => ask({ type: 'endTurn', turn: fight.turn })}>
              {fight.turn === undefined ? 'Begin' : 'End turn'}
            </Button>
          )}
          {out.length > 0 && <Button onClick={roll}>Roll initiative</Button>}
          <Opens dialog={(close) => <FoeDialog onClose={close} />}>Add foes</Opens>
          {fight && (
            <Button look="quiet" onClick={() => ask({ type: 'endFight' })}>
              End the fight
            </Button>
          )}
        </div>
      )}
    </Section>
  );
}
