import { lazy, type ComponentType } from 'react';

/** A component that is fetched on first use, or before by `fetch`. */
export type Fetchable<P> = ComponentType<P> & { fetch: () => Promise<unknown> };

/** `lazy`, but one that was fetched ahead shows at once. React keeps any fallback that it has shown for 300 ms. */
export function fetchable<P extends object>(load: () => Promise<{ default: ComponentType<P> }>): Fetchable<P> {
  type Module = Awaited<ReturnType<typeof load>>;
  let arrived: Module | undefined;
  const fetch = async (): Promise<Module> => (arrived ??= await load());
  // oxlint-disable-next-line unicorn/no-thenable -- a real promise never answers at once
  const atOnce = { then: (take: (module?: Module) => void) => take(arrived) } as Promise<Module>;
  const Component = lazy(() => (arrived ? atOnce : fetch()));
  return Object.assign(Component, { fetch });
}
