import type { ReactElement } from 'react';
import type { FeatureLine } from '@/engine';
import { useView } from '../context';
import { CardButton } from '../notes/Cards';
import { Counters, Figures, LineSwitch } from '../parts/LineParts';
import { Notes } from '../parts/Notes';
import { Row } from '../parts/Row';

/** A feature, with what was picked for it, its numbers and its uses. */
export function FeatureRow({ line }: { line: FeatureLine }): ReactElement {
  const { sheet } = useView();
  const picked = sheet.choices
    .filter(({ by, choice }) => by?.key === line.key && (choice.from !== 'powers' || choice.role === 'mark'))
    .flatMap(({ picks }) => picks.flatMap(({ source }) => source?.entry.name ?? []));
  return (
    <Row
      name={line.name}
      badge={line.badge}
      aside={line.origin}
      text={line.entry.summary}
      action={<LineSwitch line={line} />}
      controls={
        <>
          <Figures line={line} />
          <Counters line={line} />
          <CardButton line={line} />
        </>
      }
    >
      <Notes
        notes={[picked.length > 0 && `Chosen: ${picked.join(', ')}`, line.idle && `Not active. ${line.idle}`].filter(
          (note) => typeof note === 'string',
        )}
      />
    </Row>
  );
}
