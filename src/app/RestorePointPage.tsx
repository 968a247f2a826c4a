import type { ReactElement } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { addressOfPoint, pointTitle, restoreAsCopy, usePoints } from '@/features/characters/points';
import { useApp, useRecords } from '@/store/hooks';
import { Button, buttonClasses } from '@/ui/Button';
import { Loading, Page } from '@/ui/Section';
import { stepFor } from '@/ui/stepFor';
import { whenText } from '@/ui/words';
import { ReadOnlySheet } from './ReadOnlySheet';

/** A character as they once were, as a read-only sheet. */
export default function RestorePointPage(): ReactElement {
  const app = useApp();
  const [address, navigate] = useLocation();
  const { character: step } = useParams();
  const loaded = useRecords((state) => state.loaded);
  const points = usePoints(useRecords(({ characters }) => [...characters.keys()].find((id) => stepFor(id) === step)));
  if (!loaded || !points) return <Loading />;
  const point = points === 'failed' ? undefined : points.find((one) => addressOfPoint(one) === address);
  const back = (
    <Link href="/characters" className={buttonClasses()}>
      All characters
    </Link>
  );
  if (!point) {
    return (
      <Page title="No such restore point" className="max-w-xl">
        <p className="mb-3">It may have made room for later ones, or be in another browser.</p>
        {back}
      </Page>
    );
  }
  const restore = (): void => {
    restoreAsCopy(app, point);
    navigate('/characters');
  };
  return (
    <ReadOnlySheet
      character={point.character}
      title={`${pointTitle(point)}, ${whenText(point.at)}`}
      line="This sheet is read-only. Restoring it adds a copy, and leaves today’s character as they are."
    >
      <Button look="primary" onClick={restore}>
        Restore as a copy
      </Button>
      {back}
    </ReadOnlySheet>
  );
}
