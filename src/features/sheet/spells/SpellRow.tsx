import type { ReactElement } from 'react';
import {
  capitalize,
  remindersFor,
  rollsAt,
  shotsAt,
  usualLevel,
  type Casting,
  type PowerLine,
  type Spell,
} from '@/engine';
import { buttonClasses } from '@/ui/Button';
import { spellRank } from '@/ui/entries/entryText';
import { AdjustedMark } from '@/ui/stats/AdjustedMark';
import { Tag } from '@/ui/Tag';
import { useView } from '../context';
import { CardButton } from '../notes/Cards';
import { Counters, Figures, LineSwitch } from '../parts/LineParts';
import { Notes } from '../parts/Notes';
import { Opener } from '../parts/Opener';
import { Row } from '../parts/Row';
import { StatButton, StatNumber } from '../parts/StatButton';
import { reminderText } from '../reminders';
import { RollButton } from '../rolls/RollButton';
import { attackRoll, type Rollable } from '../rolls/rolls';
import { useTable } from '../rolls/table';
import { CastDialog } from './CastDialog';

interface SpellProps {
  line: PowerLine;
  spell: Spell;
}

function Numbers({ line, spell, casting }: SpellProps & { casting: Casting }): ReactElement {
  const { sheet, readOnly } = useView();
  const { dc, attack, damageBonus } = casting;
  const castAt = useTable((table) => (readOnly ? undefined : table.castAt.get(line.entry.id)));
  const level = castAt ?? usualLevel(line, sheet);
  const shots = shotsAt(line, level);
  const heals = spell.damageType === 'healing';
  const rolls = rollsAt(line, level).map((roll, index, { length }): Rollable => ({
    label: `${line.name} ${heals ? 'healing' : 'damage'}${length > 1 ? ` ${index + 1}` : ''}`,
    kind: heals ? 'amount' : 'damage',
    roll,
    unit: heals || length > 1 ? undefined : spell.damageType,
  }));
  const notes = attack && remindersFor(sheet, attack.id).map(reminderText);
  return (
    <>
      {dc && (
        <StatButton stat={dc} title={`${line.name} save DC`} className="whitespace-nowrap">
          {capitalize(spell.save?.slice(0, 3) ?? '')} DC{' '}
          <b>
            <StatNumber stat={dc} />
          </b>
        </StatButton>
      )}
      {attack && (
        <span className="sheet-fact">
          <RollButton rollable={attackRoll(line.name, attack.value, { damage: rolls }, notes)}>
            <AdjustedMark stat={attack} />
          </RollButton>{' '}
          <StatButton stat={attack} title={`${line.name} to hit`}>
            to hit
          </StatButton>
        </span>
      )}
      {rolls.length === 0 && casting.rollText}
      {rolls.length > 0 && (
        <span className="sheet-fact">
          {shots > 1 && `${shots} × `}
          {rolls.map((one, index) => (
            <span key={one.label} className="contents">
              {index > 0 && '+ '}
              <RollButton rollable={one}>{index === 0 && <AdjustedMark stat={damageBonus} />}</RollButton>{' '}
            </span>
          ))}
          <StatButton stat={damageBonus} title={`${line.name} bonus`}>
            {spell.damageType ?? 'bonus'}
          </StatButton>
          {(spell.upcast ?? spell.shots) && level > spell.level && (
            <span className="text-xs text-muted"> at level {level}</span>
          )}
        </span>
      )}
    </>
  );
}

function factsOf({ castingTime, range, components, duration, concentration, ritual }: Spell): string {
  const lasts = [concentration && 'Concentration', duration].filter(Boolean).join(', ');
  return [castingTime, ritual && 'Ritual', range, components, lasts].filter(Boolean).join(' · ');
}

/** A spell, with its numbers and the way to cast it. A brief one keeps its text folded. */
export function SpellRow({ line, spell, brief }: SpellProps & { brief?: boolean }): ReactElement {
  const { sheet, readOnly } = useView();
  const { name, entry, casting, standing } = line;
  const needsCasting = spell.level > 0 || spell.concentration || line.counters.length > 0;
  const canCast = !readOnly && needsCasting && (standing !== 'book' || spell.ritual);
  const text = [entry.summary, spell.scaling].filter(Boolean).join(' ');
  return (
    <Row
      name={name}
      badge={line.badge}
      brief={brief}
      aside={
        <>
          {brief || standing === 'book'
            ? spellRank(spell)
            : [capitalize(spell.school), line.origin].filter(Boolean).join(' · ')}{' '}
          <Tag tone="magic">{sheet.character.play?.concentration === entry.id && 'Concentrating'}</Tag>
        </>
      }
      facts={factsOf(spell)}
      text={text}
      controls={
        <>
          {casting && <Numbers {...{ line, spell, casting }} />}
          <Figures line={line} />
          <Counters line={line} />
          <CardButton line={line} />
        </>
      }
      action={
        <>
          <LineSwitch line={line} />
          {canCast && (
            <Opener
              bare
              aria-label={`Cast ${name}`}
              className={`${buttonClasses()} bg-magic-wash font-semibold text-magic`}
              dialog={(onClose) => <CastDialog {...{ line, spell, onClose }} />}
            >
              Cast
            </Opener>
          )}
        </>
      }
    >
      <Notes notes={line.notes} />
    </Row>
  );
}
