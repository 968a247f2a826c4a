// @vitest-environment jsdom
import { describe, expect, test } from 'vitest';
import { library } from '@/content/library';
import { LISTS, schemaOf, tidyId, type CharacterClass, type Feature, type Path } from '@/engine';
import { isRecord } from '@/files';
import { givingFacts, spellFacts } from '@/ui/entries/factText';
import { isEntrySpec } from '@/ui/forms/needs';
import { menuFor } from '@/ui/forms/options';
import { appliesAt } from '@/ui/forms/behavior';
import { recipesFor } from '@/ui/forms/recipes';
import { specOf, typed, type Draft } from '@/ui/forms/spec';
import { fieldsIn } from '@/ui/forms/walk';
import { hero } from '../../support/engine';
import { showWorkshop } from './show';
import { packOf, preview } from './workshop';

const builtIn = library({});

const isInside = (path: Path, outer: Path) => outer.every((step, at) => step === path[at]);

test.each(LISTS)('a form offers every field of the built-in %s, and its menus every value', (list) => {
  const unreachable = new Set<string>();
  for (const [key, draft] of builtIn[list] as ReadonlyMap<string, Draft>) {
    const visited = [...fieldsIn(specOf(schemaOf(list)), draft)];
    for (const { spec: holderSpec, value: parent, path } of visited) {
      if (!isRecord(parent)) continue;
      const holder = path.findLast((step) => typeof step === 'string') ?? list;
      const entry = visited.findLast((one) => isEntrySpec(one.spec) && isInside(path, one.path))?.value as Draft;
      for (const [name, value] of Object.entries(parent)) {
        const [place, spec] = [`${holder}.${name}`, holderSpec.properties?.[name]];
        if (value === undefined) continue;
        if (!spec || !appliesAt(place, parent, entry)) unreachable.add(`${key}: ${place}`);
        const menu = spec && menuFor({ spec, place, parent }, builtIn, { entry, draft });
        if (!menu || menu.open) continue;
        const offered = new Set(menu.options.map((option) => option.value));
        for (const one of [value].flat().map(typed))
          if (!offered.has(one) && ![...offered].some((other) => tidyId(other) === tidyId(one)))
            unreachable.add(`${key}: ${place} = ${String(one)}`);
      }
    }
  }
  expect([...unreachable]).toEqual([]);
});

describe.each([
  ['powers', 'powers', {}],
  ['items', 'items', {}],
  ['spells', 'powers', { spell: { level: 1, school: 'evocation' } }],
])('in the form for %s', (kind, holder, fields) => {
  const start = { name: 'Thing', ...fields };
  test.each(recipesFor(holder, start))('the common case “$label” is sound', ({ changes }) => {
    const filled: Draft = { ...start, ...changes(start) };
    // The spell is the one thing that is left to choose.
    for (const grant of (filled.grants as { powers: Draft[] } | undefined)?.powers ?? []) grant.power = 'fireball';
    const { flaws, cautions } = preview(hero('wizard', 5), `new/${kind}`, filled);
    expect([...flaws, ...cautions]).toEqual([]);
  });
});

describe('the facts', () => {
  const said = (facts: [string, unknown][]) => Object.fromEntries(facts.filter(([, text]) => text));

  test('tell of rolls, time, costs and tables', () => {
    const entry: Partial<Feature> = {
      switch: true,
      rolls: [{ on: ['save.*'], does: 'advantage', ask: 'Against poison?' }],
      lasts: { unit: 'minutes', amount: 10, endsOn: ['damage'] },
      activities: [{ id: 'peer', name: 'Peer', takes: 'bonus', costs: [{ from: 'slot', amount: 2 }], table: 'Omens' }],
      tables: [{ name: 'Omens', die: 4, rows: [{ from: 1, to: 4, text: 'Rain' }] }],
    };
    expect(said(givingFacts(entry, builtIn))).toEqual({
      'While on': 'Advantage on saving throws, when you say yes to “Against poison?”',
      Lasts: '10 minutes. It ends when you take damage',
      Peer: 'As a Bonus Action, spend a spell slot of level 2 or higher: roll on the table “Omens”',
      'Omens (d4)': '1–4: Rain',
    });
  });

  test('name a costly material', () => {
    expect(said(spellFacts(builtIn.powers.get('revivify')!.spell!, builtIn)).Materials).toMatch(
      /diamond worth 300 gp, used up$/i,
    );
  });

  test.each(LISTS)('of the built-in %s have no gap and no code', (list) => {
    const entries = [...builtIn[list].values()] as CharacterClass[];
    const texts = entries
      .flatMap((entry) => [entry, ...(entry.features ?? [])])
      .flatMap((entry) => givingFacts(entry, builtIn).map(([, text]) => `${entry.id}: ${text || ''}`));
    expect(texts.filter((text) => /undefined|NaN|\[object|\w\(["\w)]/.test(text))).toEqual([]);
  });
});

test('a table is filled in row by row, and using the power rolls on it', async () => {
  const { tab, type, press, user, inView } = await showWorkshop('/pack/ours/new/powers', hero('fighter'), [packOf()]);
  await type('Name', 'Omen');
  await press('Roll on a table');
  await type('Sides of the die', '7');
  await press('Add a row');
  await user.click(inView().getAllByLabelText('Result').at(-1)!);
  await user.paste('Frogs');
  await press('Save');
  expect(tab.packs()[0]?.powers).toMatchObject([
    {
      tables: [{ name: 'Results', die: 7, rows: [{ to: 3 }, { to: 6 }, { from: 7, text: 'Frogs' }] }],
      activities: [{ table: 'Results' }],
    },
  ]);
});

test('a list of names keeps their capitals and spaces', async () => {
  const { tab, type, press } = await showWorkshop('/pack/ours/new/terms', hero('fighter'), [packOf()]);
  await type('Name', 'Taunt');
  await press('More options');
  await type('Opens from', 'Taunt Action');
  await press('Save');
  expect(tab.packs()[0]?.terms).toMatchObject([{ mentions: ['Taunt Action'] }]);
});
