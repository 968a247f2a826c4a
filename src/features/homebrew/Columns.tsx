import type { ReactElement, ReactNode } from 'react';

/** A page's sections, with a narrower column beside them where there is room. */
export function Columns({ side, children }: { side: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="grid grid-cols-1 gap-4">{children}</div>
      <div className="grid grid-cols-1 gap-4">{side}</div>
    </div>
  );
}
