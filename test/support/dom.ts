// What jsdom lacks, and short cuts past what is slowest in a component test.
import '@testing-library/jest-dom/vitest';
import * as React from 'react';

Object.assign(HTMLDialogElement.prototype, {
  showModal(this: HTMLDialogElement) {
    this.open = true;
  },
  close(this: HTMLDialogElement) {
    this.open = false;
  },
});
Object.assign(Element.prototype, { scrollIntoView() {}, scrollTo() {} });
Object.assign(document, { elementFromPoint: () => null });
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

// A query by name asks for the labels of every control, and for each jsdom walks the whole page.
const LABELED = [HTMLButtonElement, HTMLInputElement, HTMLMeterElement, HTMLOutputElement];
for (const { prototype } of [...LABELED, HTMLProgressElement, HTMLSelectElement, HTMLTextAreaElement])
  Object.defineProperty(prototype, 'labels', {
    get(this: HTMLElement) {
      const labels = this.id ? [...document.querySelectorAll('label')] : [];
      for (let above = this.parentElement; above && !this.id; above = above.parentElement)
        if (above instanceof HTMLLabelElement) labels.unshift(above);
      return labels.filter((label) => (label.htmlFor || this.id) === this.id && label.control === this);
    },
  });

// It also asks for the style of every element, which jsdom works out afresh after any change to the page. Tests load no
// style sheet, so an element's own tag and these attributes settle whether and how it is displayed.
const STYLING = ['style', 'hidden', 'open', 'type', 'popover'];
const computeStyle = getComputedStyle;
const styles = new Map<string, CSSStyleDeclaration>();
window.getComputedStyle = (element) => {
  const key = [element.tagName, ...STYLING.map((name) => String(element.getAttribute(name)))].join();
  if (!styles.has(key)) styles.set(key, computeStyle(element.cloneNode() as Element));
  return styles.get(key)!;
};

// A query by label looks up each `aria-labelledby` with this selector, for which jsdom does not use its table of ids.
const search = Reflect.get(Element.prototype, 'querySelector');
Element.prototype.querySelector = function (this: Element, selector: string) {
  const found = document.getElementById(/^\[id="([^"\\]+)"\]$/.exec(selector)?.[1] ?? '');
  return found && found !== this && this.contains(found) ? found : search.call(this, selector);
};

// In development React takes a stack trace for each element, until this count passes its limit. Only warnings show them.
Object.defineProperty(
  Reflect.get(React, '__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE'),
  'recentlyCreatedOwnerStacks',
  { get: () => Infinity, set() {} },
);
