import { useId, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { displayName, leftBehind, pounds, readStat, type Sheet } from '@/engine';
import { useApp } from '@/store/hooks';
import { send } from '@/store/party/sending';
import { Button, IconButton } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { Confirm } from '@/ui/Confirm';
import { DragScroll, useDropZone } from '@/ui/drag';
import { Doll } from '@/ui/figure/Doll';
import { Glyph } from '@/ui/Glyph';
import { Menu, type MenuItem } from '@/ui/Menu';
import { Hint } from '@/ui/Section';
import { Tag } from '@/ui/Tag';
import { tellReply } from '../hosting/asking';
import { useDialog, type Opening } from '../Opens';
import { Beyond } from '../rules/Beyond';
import { useSitting, type Companion, type Sitting } from '../sitting';
import type { Target } from '../things/dragRules';
import { Things } from '../things/Things';
import { CardFace, HitPoints } from './CardFace';
import { DEEDS, PlayDialog, type Deed } from './PlayDialog';

function Gear({ member, sheet }: { member: Companion; sheet: Sheet }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { character, rulebook, scope } = sheet;
  const { held, worn, carried, found, stash } = character;
  const withAllies = stash.filter((owned) => !leftBehind(character).includes(owned));
  const list = [...held, ...carried, ...worn, ...found, ...withAllies, ...leftBehind(character)];
  return (
    <div className="border-t pt-1">
      <Button
        look="quiet"
        aria-expanded={isOpen}
        aria-label={`Gear of ${member.name}`}
        className="w-full justify-start! text-xs"
        onClick={() => setOpen(!isOpen)}
      >
        <Glyph name={isOpen ? 'down' : 'right'} /> Gear
        <span className="ml-auto">
          {pounds(readStat(scope, 'carriedWeight'))} of {pounds(readStat(scope, 'weightLimit'))}
        </span>
      </Button>
      {isOpen && (
        <DragScroll className="relative max-h-72 overflow-y-auto">
          {list.length > 0 ? <Things holder={member.id} list={list} rulebook={rulebook} /> : <Hint>Nothing yet.</Hint>}
        </DragScroll>
      )}
    </div>
  );
}

function useMemberMenu({ id, name, sheet }: Companion, open: (opening: Opening) => void): MenuItem[] {
  const app = useApp();
  const [, navigate] = useLocation();
  const { party, isMaster, pass, presence } = useSitting();
  const show = (route: string) => (): void => {
    app.switchTo(sheet?.character.id ?? '');
    navigate(route);
  };
  const remove = (): void => void send(app, party.id, { type: 'removeMember', member: id });
  const askFirst: Opening = (close) => (
    <Confirm title={`Take ${name} out of the party?`} yes="Take them out" onYes={remove} onClose={close}>
      The host forgets their sheet. Every device that has it keeps a copy, which can be brought again.
    </Confirm>
  );
  const seats = (isMaster && presence?.view?.seats) || [];
  const assign = (label: string, seat?: string): MenuItem => ({
    label,
    run: () => void tellReply(app, party.id, { type: 'assign', member: id, seat }),
  });
  const others = seats.filter(({ members }) => !members.includes(id));
  return [
    ...(sheet
      ? [
          { label: 'Open the sheet', run: show('/sheet') },
          { label: 'Open in the builder', run: show('/') },
        ]
      : []),
    ...((sheet ?? isMaster) ? [{ label: 'Take out of the party', run: () => (pass ? open(askFirst) : remove()) }] : []),
    ...(seats.length > 0 ? [{ heading: 'Have them played by' }] : []),
    ...others.map((seat) => assign(displayName(seat), seat.id)),
    ...(others.length < seats.length ? [assign('The game master')] : []),
  ];
}

/** Why a member has no card. */
function absenceText({ pass, presence }: Sitting): string {
  if (!pass) return 'They are in the bin, or have been deleted. Restore them on the Characters page.';
  return presence?.status === 'live'
    ? 'Their sheet has not arrived yet, or is in this browser’s bin.'
    : 'Their card shows while the host can be reached.';
}

/** One member at a glance. Anything dropped on the card is handed to them. */
export function MemberCard({ member }: { member: Companion }): ReactElement {
  const { id, name, card, sheet } = member;
  const sitting = useSitting();
  const { party, presence } = sitting;
  const heading = useId();
  const [shown, open] = useDialog();
  const menu = useMemberMenu(member, open);
  const zone = useDropZone<Target>({ target: { holder: id }, label: name });
  const seat = presence?.view?.seats.find(({ members }) => members.includes(id));
  const trouble = presence?.troubles?.[id] ?? presence?.view?.faults[id];
  const isTheirTurn = party.fight?.turn === id;
  const deeds = (): MenuItem[] =>
    Object.entries(DEEDS).map(([deed, label]) => ({
      label: `${label}…`,
      run: () => open((close) => <PlayDialog deed={deed as Deed} who={id} onClose={close} />),
    }));
  return (
    <article
      ref={zone}
      aria-labelledby={heading}
      className={cx(
        'flex min-w-0 flex-col gap-2 rounded-xl border bg-panel p-3',
        isTheirTurn && 'border-accent ring-1 ring-accent',
      )}
    >
      <div className="flex gap-3">
        {card && <Doll {...card.figure} view="close" className="h-28 w-16 shrink-0 max-[16rem]:hidden" />}
        <div className="flex min-w-0 flex-1 flex-col">
          <div className="flex items-start gap-1">
            <div className="min-w-0 flex-1">
              <h3 id={heading} className="line-clamp-2 font-display text-base leading-tight font-bold">
                {name}
              </h3>
              <p className="text-xs text-muted">{card?.who}</p>
            </div>
            {menu.length > 0 && (
              <Menu label={name} items={() => menu}>
                {(trigger) => <IconButton glyph="more" label={`More: ${name}`} className="-mt-1 -mr-1" {...trigger} />}
              </Menu>
            )}
          </div>
          <p className="flex flex-wrap gap-1 py-0.5 *:max-w-full *:truncate">
            <Tag tone="good">{isTheirTurn && 'Their turn'}</Tag>
            <Tag>{seat && `${displayName(seat)}${seat.isHere || presence?.status !== 'live' ? '' : ', away'}`}</Tag>
          </p>
          {card && (
            <div className="mt-auto">
              {sheet ? (
                <Menu label={`For ${name}`} items={deeds}>
                  {(trigger) => (
                    <button
                      type="button"
                      className="-mx-1 block min-h-tap w-[calc(100%+0.5rem)] rounded-lg p-1 hover:bg-hover"
                      {...trigger}
                    >
                      <HitPoints card={card} />
                    </button>
                  )}
                </Menu>
              ) : (
                <HitPoints card={card} />
              )}
            </div>
          )}
        </div>
      </div>
      {card ? <CardFace card={card} sheet={sheet} /> : !trouble && <Hint>{absenceText(sitting)}</Hint>}
      {trouble && <p className="text-xs text-bad">Not in step with the party. {trouble}</p>}
      {sheet && <Beyond name={name} sheet={sheet} />}
      {sheet && <Gear member={member} sheet={sheet} />}
      {shown}
    </article>
  );
}
