import type { ReactElement } from 'react';
import type { LeveledFeature } from '@/engine';

/** Features with their text, each marked with its level if that is not the first. */
export function FeatureList({ features }: { features: readonly LeveledFeature[] }): ReactElement | undefined {
  if (features.length === 0) return undefined;
  return (
    <ul className="grid gap-2 text-[0.8125rem] leading-relaxed">
      {features.map(({ id, name, level = 1, summary }) => (
        <li key={id} className="whitespace-pre-line">
          <span className="font-semibold">{name}</span>{' '}
          {level > 1 && <span className="text-xs text-muted">level {level}</span>}{' '}
          <span className="block text-muted">{summary}</span>
        </li>
      ))}
    </ul>
  );
}
