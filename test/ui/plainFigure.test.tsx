import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { starterRulebook } from '@/content/starter';
import { blankCharacter, derive } from '@/engine';
import { Doll } from '@/ui/figure/Doll';
import { figureOf } from '@/ui/figure/figureOf';

test('the first screen’s picture is the figure of a blank character (`npm run figure` draws it again)', async () => {
  const drawn = renderToStaticMarkup(<Doll {...figureOf(derive(blankCharacter(''), starterRulebook))} />);
  await expect(drawn).toMatchFileSnapshot('../../src/ui/figure/plain.svg');
});
