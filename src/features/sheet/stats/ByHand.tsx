import { useState, type ReactElement } from 'react';
import { useApp } from '@/store/hooks';
import { buttonClasses, IconButton } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { matcher } from '@/ui/search';
import { Hint, Section } from '@/ui/Section';
import { adjustmentText } from '@/ui/stats/adjustmentText';
import { useView } from '../context';
import { Opener } from '../parts/Opener';
import { StatRow } from '../parts/StatButton';
import { useRows } from '../parts/useRows';

function AllNumbers({ onClose }: { onClose: () => void }): ReactElement {
  const { sheet } = useView();
  const [search, setSearch] = useState('');
  const matches = matcher(search);
  const [stats, more] = useRows(
    [...sheet.stats.values()]
      .filter(({ name }) => matches(name))
      .sort((one, other) => one.name.localeCompare(other.name, 'en')),
  );
  return (
    <Dialog title="Every number" subtitle="Those that are 0 or behind the scenes too." onClose={onClose}>
      <TextField
        type="search"
        label="Find a number"
        className="mb-2"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        data-autofocus
      />
      {stats.map((stat) => (
        <StatRow key={stat.id} stat={stat} />
      ))}
      {more}
      {stats.length === 0 && <Hint>No number has that name.</Hint>}
    </Dialog>
  );
}

/** What the marks on the sheet stand for, and the way to any number that has no place on it. */
export function ByHand(): ReactElement {
  const { dispatch } = useApp();
  const { sheet, readOnly } = useView();
  const [adjustments, more] = useRows(sheet.character.adjustments ?? []);
  return (
    <>
      {adjustments.length > 0 && (
        <Section title="* Changed by hand" framed>
          <ul>
            {adjustments.map((one, index) => (
              <li key={index} className="flex items-center gap-2">
                <span className="min-w-0 flex-1">{adjustmentText(one, sheet)}</span>
                {!readOnly && (
                  <IconButton
                    glyph="close"
                    label={`Follow the rules again: ${adjustmentText(one, sheet)}`}
                    className="print:hidden"
                    onClick={() => dispatch({ type: 'adjust', stat: one.stat, subject: one.subject })}
                  />
                )}
              </li>
            ))}
          </ul>
          {more}
        </Section>
      )}
      <Opener
        bare
        className={`${buttonClasses()} inert:hidden print:hidden`}
        dialog={(close) => <AllNumbers onClose={close} />}
      >
        Every number
      </Opener>
    </>
  );
}
