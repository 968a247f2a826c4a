import type { ReactElement } from 'react';
import { describeItem, displayName, everyItem, figure, stackName } from '@/engine';
import { useApp } from '@/store/hooks';
import { effectText, lifeText } from './members/CardFace';
import { COMPARISONS, type Row } from './members/comparison';
import { useSitting } from './sitting';
import './printed.css';

/** What one page has room for. */
const MOST = { columns: 32, things: 40 };
/** With more members than this, the print is smaller. */
const FEW = 8;

const cut = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

const CELL = 'border border-[#999] px-1';

/** The party on one page of paper. It shows only there. */
export function Printed(): ReactElement {
  const app = useApp();
  const { party, members, known } = useSitting();
  const sheets = known.map(({ sheet }) => sheet);
  const columns = [...COMPARISONS.Saves(sheets), ...COMPARISONS.Skills(sheets)].slice(0, MOST.columns);
  const senses = COMPARISONS.Senses(sheets).filter(
    ({ stat }) => !members.some(({ card }) => card?.numbers.some((one) => one.stat === stat)),
  );
  const languages = COMPARISONS.Languages(sheets);
  const has = (rows: Row[], at: number): Row[] => rows.filter(({ cells }) => cells[at]?.text);
  const things = [...everyItem(party.stash.stash)].map((owned) =>
    cut(stackName(describeItem(owned, app.rulebookOf(party.stash))), 32),
  );
  const cell = (text: string, className = ''): ReactElement => (
    <td className={`${CELL} ${className}`}>
      <span className={members.length > FEW ? 'line-clamp-2' : 'line-clamp-4'}>{text}</span>
    </td>
  );
  return (
    <div
      className="party-page hidden leading-tight text-[#000] print:block"
      style={{ fontSize: members.length > FEW ? '5.5pt' : '8.5pt' }}
    >
      <h1 className="mb-2 line-clamp-1 font-display text-[14pt] font-bold">{displayName(party)}</h1>
      <table className="mb-3 w-full border-collapse">
        <thead>
          <tr>
            {['Member', 'Hit points', 'Numbers', 'Senses and languages', 'Now'].map((title) => (
              <th key={title} className={`${CELL} text-left`}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {members.map(({ id, name, card }) => {
            const at = known.findIndex((one) => one.id === id);
            const tongues = [
              ...has(senses, at).map((row) => `${row.name} ${row.cells[at]?.text}`),
              ...has(languages, at).map((row) => row.name),
            ];
            const now = card && [
              lifeText(card),
              ...card.effects.map(effectText),
              ...card.pools.map((pool) => `${pool.name} ${pool.left}/${pool.max}`),
            ];
            return (
              card && (
                <tr key={id} className="align-top">
                  {cell(`${name}, ${card.who}`, 'w-[20%] font-semibold')}
                  {cell(`${figure(card.hitPoints.current)} / ${figure(card.hitPoints.max)}`, 'whitespace-nowrap')}
                  {cell(card.numbers.map(({ label, value }) => `${label}\u00a0${value}`).join(', '), 'w-[20%]')}
                  {cell(tongues.join(', '), 'w-[18%]')}
                  {cell(now?.filter(Boolean).join(', ') ?? '')}
                </tr>
              )
            );
          })}
        </tbody>
      </table>
      <table className="mb-3 w-full border-collapse text-center">
        <thead>
          <tr>
            <th className={`${CELL} text-left align-bottom`}>Member</th>
            {columns.map(({ stat, name }) => (
              <th key={stat} className={`${CELL} px-0! align-bottom font-normal`}>
                <span className="rotate-180 py-1 [writing-mode:vertical-rl]">{cut(name, 22)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {known.map(({ id, name }, at) => (
            <tr key={id}>
              <th className={`${CELL} text-left whitespace-nowrap`}>{cut(name, 14)}</th>
              {columns.map(({ stat, cells }) => (
                <td key={stat} className={`${CELL} px-0! ${cells[at]?.isBest ? 'font-bold' : ''}`}>
                  {cells[at]?.text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {things.length > 0 && (
        <p>
          <b>Stash:</b> {things.slice(0, MOST.things).join(', ')}
          {things.length > MOST.things && `, and ${figure(things.length - MOST.things)} more`}
        </p>
      )}
    </div>
  );
}
