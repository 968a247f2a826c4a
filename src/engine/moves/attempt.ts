import { loadWeight } from '../creatures/load';
import { idsAvoiding, inventoryOf, type NewId } from '../gear/inventory';
import { settled } from '../play/settle';
import { addedBreach, type Problem } from '../problem';
import { rulebookFor } from '../rulebook/library';
import { readStat } from '../rulebook/requiredStats';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import { derive } from '../sheet/derive';
import { addCreature, dismissAlly, editAlly, forAlly, withAllies } from './allies';
import { attune } from './attunement';
import { batch } from './batch';
import { fitBudget } from './budget';
import { forgetUnused, pick, unpick, writeIn } from './choosing';
import { setClass } from './classes';
import { copyPower } from './copying';
import { describe } from './describe';
import { adjust, pin, setCard, setOptions } from './details';
import { drop } from './drop';
import { addItem, addOneOff, findLoot, unpack } from './gaining';
import { discard, editItem, enchant, merge, moveItem, setQuantity, split, withoutLostItems } from './items';
import { takeKits } from './kits';
import { dye, setLook, setPortrait, setProfile } from './looks';
import { resultOf, type Context, type Handler, type Move, type Moves, type Result } from './move';
import { addEffect, chooseFor, concentrate, endEffect, setCondition, toggle } from './effects';
import { damage, heal, rollDeathSave, setDeathSaves, setDrain, setTempHp, spendHitDie } from './hitPoints';
import { wearOutfit } from './outfits';
import { setExperience, setInspiration, spend } from './paying';
import { gainPower, losePower } from './powers';
import { dawn, endTurn, passTime, rest } from './time';
import { answer, attack, cast, use } from './using';
import { fill, quickBuild } from './quickBuild';
import { setRuleset } from './rulesets';
import { levelDown, levelUp, setLevel, setRoll } from './levels';
import { copyFromPaper, setScore, setScores } from './scores';
import { setWord } from './words';
import { takeShape } from './shapes';
import { changeUp, payOut, sell } from './trade';

// prettier-ignore
const HANDLERS: { [K in keyof Moves]: Handler<K> } = {
  batch, drop,
  addItem, addOneOff, moveItem, discard, unpack, split, merge, setQuantity, editItem, attune, enchant,
  sell, payOut, changeUp, findLoot, takeKits,
  gainPower, losePower, copyPower,
  setClass, levelUp, levelDown, setLevel, setRoll, setWord, fitBudget, setScore, setScores, copyFromPaper,
  pick, unpick, fill, writeIn, forgetUnused, quickBuild,
  setLook, wearOutfit, dye, setProfile, setPortrait,
  describe, setCard, pin, setOptions, setRuleset, adjust,
  toggle, addEffect, endEffect, chooseFor, setCondition, concentrate,
  use, cast, answer, attack, spend, setInspiration, setExperience,
  damage, heal, setTempHp, setDrain, spendHitDie, setDeathSaves, rollDeathSave,
  rest: withAllies(rest), endTurn: withAllies(endTurn), passTime: withAllies(passTime), dawn: withAllies(dawn),
  takeShape, addCreature, editAlly, dismissAlly, forAlly,
};

function runner(rulebook: Rulebook, newId: NewId): Context['run'] {
  const run: Context['run'] = (character, move) => {
    const handler = HANDLERS[move.type] as Handler<keyof Moves>;
    const own = rulebookFor(character, rulebook);
    const outcome = handler(character, move, { rulebook: own, newId, run });
    return move.type === 'batch' || move.type === 'setRuleset' ? outcome : settled(character, outcome, own);
  };
  return run;
}

/** The first breach that a change adds. A fallen weight limit is none, and nor is switching the weight rules back on. */
function newBreach(before: Character, after: Character, rulebook: Rulebook): Problem | undefined {
  const was = derive(before.options === after.options ? before : { ...before, options: after.options }, rulebook);
  const is = derive(after, rulebook);
  const isHeavier = readStat(is.scope, 'carriedWeight') > readStat(was.scope, 'carriedWeight');
  const isNoHeavier = ({ code, breach }: Problem): boolean =>
    code === 'ally-overloaded' && breach
      ? breach.amount <= loadWeight(before, breach.key.slice(code.length + 1), rulebook)
      : code === 'over-weight-limit' && !isHeavier;
  return addedBreach(
    was.problems,
    is.problems.filter((problem) => !isNoHeavier(problem)),
  );
}

/** `apply` without the search for a remedy: enough to light up targets, and quicker. */
export function attempt(
  character: Character,
  move: Move,
  rulebook: Rulebook,
  newId: NewId = idsAvoiding(inventoryOf(character)),
): Result {
  return resultOf(() => {
    const made: string[] = [];
    const outcome = runner(rulebook, () => made[made.push(newId()) - 1] as string)(character, move);
    const next = withoutLostItems(character, outcome.character, made);
    // What another ruleset forbids is listed as a problem, and is no reason to stay.
    const found = next.ruleset === character.ruleset && newBreach(character, next, rulebook);
    return found
      ? { ok: false, refusal: { code: found.code, message: found.message } }
      : { ok: true, character: next, message: outcome.message };
  });
}
