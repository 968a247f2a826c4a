import { useState, type ReactElement } from 'react';
import { attacksOf, type Sheet } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button, Chip } from '@/ui/Button';
import { Icon } from '@/ui/Icon';
import { Section } from '@/ui/Section';
import { PHONE, useMediaQuery } from '@/ui/useMediaQuery';
import { setTray } from '../acts/table';
import { ShapeBar } from '../allies/ShapeParts';
import { useView } from '../context';
import { BasicActions } from './BasicActions';
import { rowsOf } from './rows';
import { Rows } from './RowView';
import { SELDOM, type TurnRow } from './turnRow';

/** Each group's names, and how many of its rows a phone shows at first, so that a usual turn fits one screen. */
const GROUPS = {
  action: { title: 'Action', chip: 'Action', shown: 4 },
  bonus: { title: 'Bonus action', chip: 'Bonus', shown: 3 },
  reaction: { title: 'Reaction', chip: 'Reaction', shown: 2 },
  free: { title: 'No action', chip: 'Free', shown: 2 },
};
type Group = keyof typeof GROUPS;

function attacksText(sheet: Sheet): string | undefined {
  const count = Math.max(...attacksOf(sheet).map((attack) => attack.count));
  return count > 1 ? `${count} attacks` : undefined;
}

interface RowGroupProps {
  group: Group;
  rows: TurnRow[];
  isWhole: boolean;
  onMore: () => void;
}

function RowGroup({ group, rows, isWhole, onMore }: RowGroupProps): ReactElement | null {
  const { sheet } = useView();
  const { title, shown } = GROUPS[group];
  const room = useMediaQuery(PHONE) ? shown : shown + 1;
  const usual = rows.filter(({ rank }) => rank < SELDOM).sort((one, other) => one.rank - other.rank);
  const likeliest = new Set(isWhole ? rows : usual.slice(0, room));
  if (likeliest.size === 0) return null;
  const hidden = rows.length - likeliest.size;
  const aside = (
    <>
      {group === 'action' && attacksText(sheet)}
      {hidden > 0 && (
        <Button
          look="link"
          className="sheet-reach ml-2 min-h-0!"
          aria-label={`${hidden} more: ${title}`}
          onClick={onMore}
        >
          {hidden} more
        </Button>
      )}
    </>
  );
  return (
    <Section title={title} aside={aside} className="sheet-group">
      <Rows rows={rows.filter((row) => likeliest.has(row))} />
    </Section>
  );
}

/** What a character can do on a turn: the pinned rows, and then the likeliest of each kind of action. */
export function Actions(): ReactElement {
  const app = useApp();
  const { sheet } = useView();
  const [only, setOnly] = useState<Group>();
  const rows = rowsOf(sheet);
  const pinned = (sheet.character.pins ?? []).flatMap((key) => rows.find((row) => row.key === key) ?? []);
  const groups = (Object.keys(GROUPS) as Group[]).filter((group) => rows.some(({ takes }) => takes === group));
  const chosen = only && groups.includes(only) ? only : undefined;
  return (
    <>
      <ShapeBar />
      <div role="group" aria-label="Show" className="sheet-chips sheet-filters">
        <Chip pressed={!chosen} onClick={() => setOnly(undefined)}>
          All
        </Chip>
        {groups.map((group) => (
          <Chip key={group} pressed={group === chosen} onClick={() => setOnly(group)}>
            {GROUPS[group].chip}
          </Chip>
        ))}
        <Button
          aria-label="Dice and log"
          className="ml-auto rounded-full! bg-panel px-0! md:hidden"
          onClick={() => setTray(app, 'dice')}
        >
          <Icon icon="dice-twenty-faces-twenty" />
        </Button>
      </div>
      {!chosen && pinned.length > 0 && (
        <Section title="Pinned" className="sheet-group">
          <Rows rows={pinned} />
        </Section>
      )}
      {(chosen ? [chosen] : groups).map((group) => (
        <RowGroup
          key={group}
          group={group}
          rows={rows.filter((row) => row.takes === group && (chosen ?? !pinned.includes(row)))}
          isWhole={chosen !== undefined}
          onMore={() => setOnly(group)}
        />
      ))}
      <BasicActions takes={chosen} rows={rows} />
    </>
  );
}
