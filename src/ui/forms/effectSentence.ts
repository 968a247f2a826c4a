import { effectSchema, type Op, type Rulebook } from '@/engine';
import { formulaText } from '../entries/entryText';
import { judge } from './judge';
import { menuFor } from './options';
import type { Draft } from './spec';

const SENTENCES: Record<Op, (stat: string, amount: string) => string> = {
  add: (stat, amount) =>
    /^−[\d.,]+$/.test(amount) ? `Take ${amount.slice(1)} from ${stat}` : `Add ${amount} to ${stat}`,
  multiply: (stat, amount) => `Multiply ${stat} by ${amount}`,
  atLeast: (stat, amount) => `Raise ${stat} to at least ${amount}`,
  atMost: (stat, amount) => `Lower ${stat} to at most ${amount}`,
  set: (stat, amount) => `Set ${stat} to ${amount}`,
  base: (stat, amount) => `Start ${stat} from ${amount}`,
  addAfter: (stat, amount) => `Add ${amount} to ${stat}, after any raise`,
};

/** `Add 2 to Strength while worn`, once an effect is sound. `usually` is where its item works unless it says otherwise. */
export function effectSentence(draft: Draft, rulebook: Rulebook, usually?: string): string | undefined {
  const { entry } = judge(effectSchema, draft, rulebook);
  if (!entry) return undefined;
  const stats = menuFor({ spec: { refersTo: 'stats' }, place: 'effects.stat', parent: draft }, rulebook)?.options;
  const stat = stats?.find(({ value }) => value.toLowerCase() === entry.stat.toLowerCase())?.label ?? entry.stat;
  const where = usually && (entry.while ?? usually);
  return [
    SENTENCES[entry.op](stat.replace(/^Every/, 'every'), formulaText(entry.value, rulebook)),
    where && ` while ${where}`,
    entry.upTo !== undefined && `, up to ${formulaText(entry.upTo, rulebook)}`,
    entry.if !== undefined && `, if ${formulaText(entry.if, rulebook)}`,
  ]
    .filter(Boolean)
    .join('');
}
