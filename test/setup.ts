import '@testing-library/jest-dom/vitest';
import { afterEach } from 'vitest';

// What jsdom lacks, for the tests that ask for it with `// @vitest-environment jsdom`.
if (typeof window !== 'undefined') {
  const { cleanup } = await import('@testing-library/react');
  afterEach(cleanup);
  Object.assign(HTMLDialogElement.prototype, {
    showModal(this: HTMLDialogElement) {
      this.open = true;
    },
    close(this: HTMLDialogElement) {
      this.open = false;
    },
  });
  Object.assign(Element.prototype, { scrollIntoView() {}, scrollTo() {} });
  // A long list draws the rows that fit its height.
  Object.defineProperties(HTMLElement.prototype, { clientHeight: { value: 600 }, offsetHeight: { value: 40 } });
  Object.assign(window, {
    scrollTo() {},
    matchMedia: () => ({ matches: false, addEventListener() {}, removeEventListener() {} }),
    ResizeObserver: class {
      observe() {}
      unobserve() {}
      disconnect() {}
    },
  });
}
