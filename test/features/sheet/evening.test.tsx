// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { library } from '@/content/library';
import { countersOf, hitDiceCounters, hitPointsOf, runningOf } from '@/engine';
import { rowsOf } from '@/features/sheet/actions/rows';
import { actText, begin, choose, say } from '@/features/sheet/acts/performing';
import { actOf } from '@/features/sheet/acts/table';
import { hitDiePlan } from '@/features/sheet/acts/tests';
import { after, open } from '../../support/engine';
import { tabOn } from '../../support/tabs';

const heroes = [...library(open()).classes.keys()].flatMap((id) =>
  ['srd-5.2', 'srd-5.1'].flatMap((ruleset) => [5, 17].map((level) => [id, level, ruleset] as const)),
);

test.each(heroes)(
  'every row of a %s %i in %s does what it says or tells why not, and Undo takes it back',
  async (id, level, ruleset) => {
    const start = after(open({ ruleset }), { type: 'quickBuild', class: id, level }, { type: 'damage', amount: 20 });
    const tab = await tabOn(start);
    const { app } = tab;
    await app.loadRulesets();
    const sheet = app.currentSheet();
    const stateOf = (now) => [
      hitPointsOf(now),
      [...countersOf(now).values()].map(({ spent }) => spent),
      runningOf(now).length,
    ];
    const rows = rowsOf(sheet);
    expect(rows.length).toBeGreaterThan(5);
    for (const {
      name,
      buttons: [button],
    } of rows) {
      if (!button || !('plan' in button)) continue;
      tab.loadDice(2);
      begin(app, button.plan);
      const way = actOf(app)!.script.starts?.find(({ isBlocked }) => !isBlocked);
      if (way) choose(app, way.choose);
      for (const { key, questions } of actOf(app)!.rolled)
        for (const question of questions) say(app, key, { yes: { ...actOf(app)!.said[key].yes, [question.key]: {} } });
      const act = actOf(app)!;
      const told = [act.hitch?.message, act.script.warning, actText(act).detail, act.message].filter(Boolean).join(' ');
      expect(told, name).toMatch(/\w/);
      expect(told, name).not.toMatch(/NaN|undefined|\[object/);
      if (act.step) tab.pressUndo();
      expect(stateOf(app.currentSheet()), name).toEqual(stateOf(sheet));
    }
  },
);

test.each(heroes.filter(([, , ruleset]) => ruleset === 'srd-5.2'))(
  'a %s %i spends what three fights cost, and has it all back after both rests',
  async (id, level) => {
    const { app } = await tabOn(after(open(), { type: 'quickBuild', class: id, level }));
    const spent = () =>
      [...countersOf(app.currentSheet()).values()].filter((one) => one.rest !== 'manual' && one.spent > 0);
    const press = (plan) => {
      begin(app, plan);
      const way = actOf(app)!.script.starts?.find(({ isBlocked }) => !isBlocked);
      if (way) choose(app, way.choose);
    };
    for (const fight of [0, 1, 2]) {
      for (const takes of ['action', 'bonus', 'reaction']) {
        const rows = rowsOf(app.currentSheet()).filter((row) => row.takes === takes && !row.isBlocked);
        const button = rows.toSorted((one, other) => one.rank - other.rank)[fight]?.buttons[0];
        if (button && 'plan' in button) press(button.plan);
        app.dispatch({ type: 'damage', amount: 2 });
        app.dispatch({ type: 'endTurn' });
      }
      if (fight === 1) app.dispatch({ type: 'rest', length: 'short' });
    }
    press(hitDiePlan(hitDiceCounters(app.currentSheet())[0].sides));
    expect(spent().length).toBeGreaterThan(0);
    app.dispatch({ type: 'rest', length: 'long' });
    const { current, max } = hitPointsOf(app.currentSheet());
    expect([spent(), current]).toEqual([[], max]);
  },
);
