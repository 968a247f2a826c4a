import type { ReactElement } from 'react';
import type { DoorState } from '../rules';

/** A door across a passage that runs up and down, or with `turned`, from side to side. Each state has its own shape. */
export function DoorMark({ state, turned }: { state: DoorState; turned?: boolean }): ReactElement {
  return (
    <g className="stroke-ink" strokeWidth={1.2} strokeLinejoin="round">
      <g transform={turned ? 'rotate(90)' : undefined}>
        {state === 'open' ? (
          <>
            <rect x={-9} y={-9} width={3} height={13} className="fill-[#b98a4e]" />
            <path d="M-6-9A13 13 0 0 1 8 4" strokeWidth={0.7} strokeDasharray="1.5 1.5" className="fill-none" />
          </>
        ) : (
          <rect x={-11} y={-3.5} width={22} height={7} className="fill-[#b98a4e]" />
        )}
        {state === 'stuck' && (
          <>
            <path d="M-8-7L8 7M8-7L-8 7" strokeWidth={4.6} strokeLinecap="square" />
            <path d="M-8-7L8 7M8-7L-8 7" strokeWidth={2.4} strokeLinecap="square" className="stroke-[#e3c48d]" />
          </>
        )}
      </g>
      {state === 'locked' && (
        <>
          <path d="M-3.5-1v-3.5a3.5 3.5 0 0 1 7 0V-1" strokeWidth={2} className="fill-panel" />
          <rect x={-6} y={-2} width={12} height={9.5} rx={1.5} className="fill-gold" />
          <path d="M0 1.5v3" strokeWidth={2} strokeLinecap="round" />
        </>
      )}
    </g>
  );
}
