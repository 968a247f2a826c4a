import { afterEach } from 'vitest';

// The `.tsx` tests have a page.
if (typeof window !== 'undefined') {
  await import('./support/dom');
  afterEach((await import('@testing-library/react')).cleanup);
}
