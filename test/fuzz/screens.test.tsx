// @vitest-environment jsdom
import { ALL_LISTS } from '@/engine';
import { screen } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import mira from '@/content/examples/mira.json';
import { rowsOf } from '@/ui/packs/packs';
import { openPack } from '@/files';
import { showWorkshop } from '../features/homebrew/show';
import { open } from '../support/engine';
import { anyPack } from './packs';
import { runs } from './runs';

test('any pack has a page, and any of its entries has a form', async () => {
  await fc.assert(
    fc.asyncProperty(anyPack, fc.nat(), async (file, which) => {
      const pack = openPack(file);
      const forms = ALL_LISTS.flatMap((list) => rowsOf(pack, list).map((_, at) => `/edit/${list}/${at + 1}`));
      for (const address of ['', ...forms.slice(which % forms.length).slice(0, 2)]) {
        await showWorkshop(`/pack/fuzz${address}`, open({ ...mira, packs: [pack] }), [pack]);
        expect(screen.getByText(address ? 'Save' : 'In this pack', { ignore: 'option' })).toBeInTheDocument();
        expect(document.body.textContent).not.toMatch(/NaN|Infinity|\[object /);
      }
    }),
    // Shrinking would draw thousands of screens.
    { ...runs(10), endOnFailure: true },
  );
}, 180_000);
