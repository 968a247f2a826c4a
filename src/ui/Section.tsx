import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { cx } from './classes';

/** A small heading in the display face. */
export function Heading({
  as: Tag = 'h2',
  className,
  ...props
}: ComponentProps<'h2'> & { as?: 'h2' | 'h3' | 'h4' }): ReactElement {
  return (
    <Tag className={cx('font-display text-[0.8125rem] font-bold tracking-widest text-accent', className)} {...props} />
  );
}

interface SectionProps extends Omit<ComponentProps<'section'>, 'title'> {
  title: string;
  /** Goes at the far end of the heading's line. */
  aside?: ReactNode;
  level?: 'h2' | 'h3';
  /** Draws it as a card. */
  framed?: boolean;
}

/** A titled part of a screen. */
export function Section({ title, aside, level, framed, className, children, ...props }: SectionProps): ReactElement {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className={cx('min-w-0', framed && 'rounded-xl border bg-panel p-3', className)}
      {...props}
    >
      <div className="mb-1.5 flex min-h-6 flex-wrap items-center justify-between gap-x-2">
        <Heading id={id} as={level}>
          {title}
        </Heading>
        {aside && <div className="flex flex-wrap items-center gap-x-1 text-xs text-muted">{aside}</div>}
      </div>
      {children}
    </section>
  );
}

/** A whole page below the header, with its title. */
export function Page({
  title,
  aside,
  className = 'max-w-6xl',
  children,
}: {
  title: string;
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={cx('mx-auto w-full p-3 md:p-6', className)}>
      <div className="mb-4 flex flex-wrap items-center justify-between gap-2">
        <h1 className="font-display text-2xl font-bold">{title}</h1>
        {aside && <div className="flex flex-wrap items-center gap-2">{aside}</div>}
      </div>
      {children}
    </div>
  );
}

/** Says what belongs in a place that is empty, or not here yet. */
export function Hint({ className, ...props }: ComponentProps<'p'>): ReactElement {
  return <p className={cx('text-xs leading-relaxed text-muted', className)} {...props} />;
}

/** Stands in for a page that is on its way. */
export const Loading = (): ReactElement => <Hint className="p-6 text-center">Loading…</Hint>;
