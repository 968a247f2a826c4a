import { own, sum } from '../collections';
import { holds } from '../formula/compile';
import type { Scope } from '../formula/scope';
import { inventoryOf, isOnPerson } from '../gear/inventory';
import { describeItem } from '../gear/describeItem';
import { activitiesIn, activityLine, outlivesItem, withUsedItem } from '../play/activities';
import { castingWays, FREE, isHostile, targetOf } from '../play/castingWays';
import { barredFrom } from '../play/health';
import { choosePayment, type Payment } from '../play/payments';
import { heldSpell } from '../play/running';
import { stopped, withConcentration, withPlay, withRunning } from '../play/state';
import { priceOf, questionKey } from '../rolls/questions';
import { resolveRoll } from '../rolls/resolve';
import { answersTo } from '../rulebook/variants';
import { consequenceRoll } from '../rolls/rollable';
import type { Consequence } from '../schema/activity';
import type { Character } from '../schema/character';
import type { Power } from '../schema/pack';
import { attackWith } from '../sheet/attacks';
import { abilityOf } from '../sheet/casting';
import { hitPointsOf } from '../sheet/counters';
import { derive, type Sheet } from '../sheet/derive';
import { isReady, lineage, powerKey, runningKey, type Source } from '../sources/source';
import { amountFrom, entryFrom, numberFrom } from './checks';
import { checkConcentration, recordFor, switchedOn } from './effects';
import { inSteps, Refused, type Context, type Handler, type Outcome, type Starting, type Using } from './move';
import { paid, regained } from './paying';
import { summoned } from './summoning';
import { afterEvent, onOwnTurn } from './time';

type Step = (character: Character) => Outcome;

/** What was rolled for a figure. One without dice needs no roll. */
function amountRolled(sheet: Sheet, source: Source, consequence: Consequence, scope: Scope, { rolled }: Using): number {
  if (rolled !== undefined) return amountFrom(rolled, 'What was rolled', 0);
  const rollable = consequenceRoll(sheet, source, consequence, scope);
  if (!rollable) return 0;
  return resolveRoll(rollable, () => {
    throw new Refused('needs-roll', `Roll the dice of ${rollable.name}, and give their total as "rolled".`);
  }).total;
}

const isForOthers = ({ target }: Consequence, { onSelf }: Using): boolean =>
  target === 'others' || (target === 'anyone' && onSelf === false);

/** The steps that end conditions. To cure one that a spell brought is to end that spell. */
function cureSteps(sheet: Sheet, { cures = [], curesOne }: Consequence, run: Context['run']): Step[] {
  const causesOf = (id: string): Source[] =>
    sheet.sources.flatMap((one) =>
      one.kind === 'condition' && !one.off && one.entry.id === id
        ? ([...lineage(one)].find(({ isOn }) => isOn) ?? [])
        : [],
    );
  const suffered = cures.filter((id) => causesOf(id).length > 0).slice(0, curesOne ? 1 : undefined);
  const [condition = ''] = suffered;
  const level = (sheet.scope.facts.conditions.get(condition) ?? 0) - 1;
  if (curesOne && level > 0) return [(so) => run(so, { type: 'setCondition', condition, level })];
  return [...new Set(suffered.flatMap(causesOf))].map((one) => (so) => ({
    character: stopped(so, runningKey(one)),
    message: `${one.entry.name} ends.`,
  }));
}

/** The steps by which a consequence falls on the character. What goes to someone else is theirs to note. */
function consequenceSteps(
  sheet: Sheet,
  source: Source,
  consequence: Consequence,
  scope: Scope,
  using: Using & Starting,
  context: Context,
): Step[] {
  const { rulebook, run } = context;
  const { gives, regains = [], puts = [] } = consequence;
  const steps = regains.map(
    (one): Step =>
      (so) =>
        regained(derive(so, rulebook), one, source, scope, using.slots),
  );
  if (consequence.summons) steps.push((so) => summoned(so, source, consequence, scope, using, context));
  if (isForOthers(consequence, using)) return steps;
  const amount =
    gives === 'healing' || gives === 'temp-hp' ? amountRolled(sheet, source, consequence, scope, using) : 0;
  if (gives === 'healing' && amount > 0) steps.push((so) => run(so, { type: 'heal', amount }));
  // Temporary hit points do not add up, and nobody wants the fewer.
  if (gives === 'temp-hp' && amount > hitPointsOf(sheet).temporary)
    steps.push((so) => run(so, { type: 'setTempHp', amount }));
  steps.push(...cureSteps(sheet, consequence, run));
  return [
    ...steps,
    ...puts.map(
      (power): Step =>
        (so) =>
          run(so, { type: 'addEffect', power }),
    ),
  ];
}

function paymentFrom(payments: readonly Payment[], name: string, pay?: string, level?: number): Payment {
  const payment = choosePayment(payments, pay, level);
  if (!payment)
    throw new Refused(
      'cannot-pay',
      `${(pay ?? level) ? 'That does not pay' : 'Nothing that you have pays'} for ${name}.`,
    );
  return payment;
}

const takesTurn = (takes: string | undefined): boolean => takes === 'action' || takes === 'bonus';

/** Uses a feature or an item: pays for it, and does it. */
export const use: Handler<'use'> = (character, move, context) => {
  const { rulebook } = context;
  const sheet = derive(character, rulebook);
  const found = sheet.sources.find((one) => one.key === move.key && isReady(one));
  const source = found?.copyOf ?? found;
  const activity = source && activitiesIn(source.entry).find(({ id }) => id === (move.activity ?? id));
  if (!source || !activity) throw new Refused('no-such-use', 'There is no such thing to use.');
  const { most, name } = activityLine(source, activity, sheet);
  if (most === 0) throw new Refused('none-left', `${name} has nothing to give just now.`);
  const chosen =
    most === undefined ? 1 : numberFrom(move.amount ?? 1, { name: activity.choose?.name ?? '', min: 1, max: most });
  const line = activityLine(source, activity, sheet, chosen);
  if (line.blocked) throw new Refused('cannot-use', line.blocked);
  if (activity.when !== 'casting' && !holds(activity.if, line.scope))
    throw new Refused('cannot-use', `${name} cannot be used as things stand.`);
  const payments = line.payments.map((ways) => paymentFrom(ways, name, ways.length > 1 ? move.pay : undefined));
  const scope = {
    ...line.scope,
    amount: most === undefined ? (payments.find(({ isSlot }) => isSlot)?.level ?? 1) : chosen,
  };
  const { entry } = source;
  const start: Step = (so) => {
    const record = recordFor(entry, move, sheet);
    const isDetached = source.item && outlivesItem(entry);
    if (source.isOn && entry.lasts?.unit === 'forever') throw new Refused('nothing-to-do', `${name} already counts.`);
    return {
      character: isDetached
        ? withUsedItem(so, entry, record)
        : switchedOn(so, runningKey(source), entry, record, sheet),
      message: '',
    };
  };
  const steps = consequenceSteps(sheet, source, activity, scope, move, context);
  if (activity.ends)
    steps.push((so) => ({ character: stopped(so, runningKey(source)), message: `${entry.name} ends.` }));
  const isOnlyRegain = activity.regains && !activity.starts && !activity.figure && !activity.puts;
  const begun = { character, message: `Used ${name}.` };
  const afterPaying = inSteps(
    takesTurn(line.takes) ? onOwnTurn(begun, sheet) : begun,
    payments.map((payment) => (so) => paid(so, payment, context)),
  );
  const outcome = inSteps(afterPaying, activity.starts && !isForOthers(activity, move) ? [start, ...steps] : steps);
  if (isOnlyRegain && outcome.message === afterPaying.message)
    throw new Refused('nothing-to-do', `${name} has nothing to give back.`);
  return outcome;
};

/** Casts a spell: pays, starts concentrating and its time, and applies what falls on the caster. */
export const cast: Handler<'cast'> = (character, move, context) => {
  const { rulebook, run } = context;
  const sheet = derive(character, rulebook);
  const power: Power = entryFrom(rulebook.powers, move.power, 'power');
  const { spell, name, onCast } = power;
  const sources = sheet.sources.filter(
    ({ entry, kind, key }) => entry === power && kind === 'power' && key === (move.source ?? key),
  );
  const [first] = [...sources.filter(isReady), ...sources];
  if (!spell || !first) throw new Refused('cannot-cast', `You do not have the spell ${name}.`);
  const barred = barredFrom(sheet, 'casting') ?? (spell.materials && barredFrom(sheet, 'materials'));
  if (barred) throw new Refused('cannot-cast', barred);
  if (spell.concentration) checkConcentration(sheet);
  const asked =
    move.level === undefined ? undefined : numberFrom(move.level, { name: 'A spell level', min: spell.level, max: 9 });
  const ways = castingWays(sources, sheet);
  if (ways.length === 0 && !isReady(first)) throw new Refused('cannot-cast', `${name} is not prepared.`);
  const forNothing = { key: FREE, label: '', amount: 0, level: asked ?? spell.level, source: first };
  const way = (
    move.pay === FREE ? (choosePayment(ways, FREE, asked) ?? forNothing) : paymentFrom(ways, name, move.pay, asked)
  ) as typeof forNothing;
  const { level, source } = way;
  const target = targetOf(power);
  // Healing falls on the caster only if they say so, and a spell that is part of a roll leaves nothing on them.
  const onSelf = target !== 'others' && (move.onSelf ?? spell.damageType !== 'healing');
  const key = powerKey(power.id);
  const ability = abilityOf(source, sheet);
  const scope = { ...sheet.scope, cast: { level, abilities: [ability] } };
  const isOnSelf = power.switch === true && onSelf && !isHostile(power);
  const record = { ...recordFor(power, { ...move, level }, { ...sheet, scope }, isOnSelf), ability };

  const hold: Step = (so) => {
    const ended = heldSpell({ character: so, rulebook });
    // Even a second casting of the same spell ends the first.
    const next = withConcentration(withConcentration(so, undefined), power.id);
    return {
      character: next,
      message: ended && ended !== power ? `Concentrating, so ${ended.name} ends.` : 'Concentrating.',
    };
  };
  const start: Step = (so) => {
    if (isOnSelf) return { character: switchedOn(so, key, power, record, sheet), message: '' };
    const isTracked = spell.concentration
      ? !own(so.play?.running, key)?.received
      : !power.switch && record.until !== undefined;
    return { character: isTracked ? withRunning(so, key, record) : so, message: '' };
  };
  const heals =
    spell.damageType === 'healing' &&
    onSelf &&
    move.rolled !== undefined &&
    amountFrom(move.rolled, 'What was rolled', 0);
  const begun = afterEvent(
    { character, message: `Cast ${name}${level > spell.level ? ` at level ${level}` : ''}.` },
    sheet,
    'casting',
  );
  return inSteps(takesTurn(power.action) ? onOwnTurn(begun, sheet) : begun, [
    (so) => paid(so, way, context),
    ...(spell.concentration ? [hold] : []),
    start,
    ...(heals ? [(so: Character) => run(so, { type: 'heal', amount: heals })] : []),
    ...(onCast ? consequenceSteps(sheet, source, onCast, scope, { ...move, onSelf }, context) : []),
  ]);
};

/** Says yes to a roll's question: pays its cost, and uses it up for the turn or for good. */
export const answer: Handler<'answer'> = (character, { question: key, pay, level, isReaction }, context) => {
  const sheet = derive(character, context.rulebook);
  const effects = sheet.rollEffects.filter((one) => questionKey(one) === key);
  const text = effects[0]?.effect.ask;
  if (text === undefined) throw new Refused('no-such-use', `Nothing that you have asks "${key}".`);
  const { payments, blocked, isUsed } = priceOf({ key, text, effects }, sheet, isReaction);
  if (blocked) throw new Refused(isUsed ? 'used-this-turn' : 'cannot-use', blocked);
  const payment = payments && paymentFrom(payments, text, pay, level);
  const spell = effects.find(({ effect }) => effect.cost?.from === 'casting')?.source.entry.id;
  const isOnce = !isReaction && effects.some(({ effect }) => effect.oncePerTurn);
  const marked = isOnce
    ? withPlay(character, { usedThisTurn: [...(character.play?.usedThisTurn ?? []), key] })
    : character;
  const usedUp = effects.filter(
    ({ source }) =>
      source.entry.lasts?.endsOn?.includes('roll') ??
      (source.kind === 'part' && source.parent?.entry.lasts?.endsOn?.includes('roll')),
  );
  const next = usedUp.reduce(
    (so, { source }) => stopped(so, runningKey(source.kind === 'part' ? (source.parent ?? source) : source)),
    marked,
  );
  if (payment && spell !== undefined)
    return context.run(next, { type: 'cast', power: spell, pay: payment.key, level: payment.level, onSelf: false });
  return inSteps(
    { character: next, message: text.endsWith('?') ? '' : `Used ${text}.` },
    payment ? [(so) => paid(so, payment, context)] : [],
  );
};

/** Makes an attack roll: a weapon spends a piece of its ammunition, and what ends on an attack ends. */
export const attack: Handler<'attack'> = (character, { id, isReaction }, { rulebook, run }) => {
  const sheet = derive(character, rulebook);
  const barred = barredFrom(sheet, 'actions');
  if (barred) throw new Refused('cannot-use', barred);
  const made =
    id === undefined ? undefined : attackWith(inventoryOf(character).get(id)?.owned ?? { id, item: id }, sheet);
  if (id !== undefined && !made) throw new Refused('no-such-item', 'That is no weapon of yours.');
  const attacked = afterEvent(
    { character, message: `Attacked${made ? ` with ${made.view.name}` : ''}.` },
    sheet,
    'attack',
  );
  const outcome = isReaction ? attacked : onOwnTurn(attacked, sheet);
  if (!made?.ammunition) return outcome;
  const isMagic = (owned: { id: string }): number =>
    sum(sheet.sources, ({ item, isOn }) => (item?.owned.id === owned.id ? (isOn ? -1 : 1) : 0));
  // What is switched on is fired first, and other magic last.
  const [piece] = [...inventoryOf(character).values()]
    .flatMap(({ owned, place }) => {
      const { definition, quantity } = describeItem(owned, rulebook);
      return answersTo(definition, made.weapon.ammunition) && isOnPerson(place) && quantity > 0 ? owned : [];
    })
    .sort((one, other) => isMagic(one) - isMagic(other));
  if (!piece) throw new Refused('none-left', `${made.ammunition.name}: none left.`);
  const left = `${made.ammunition.name}: ${made.ammunition.count - 1} left.`;
  return inSteps(outcome, [(so) => ({ ...run(so, { type: 'discard', id: piece.id, quantity: 1 }), message: left })]);
};
