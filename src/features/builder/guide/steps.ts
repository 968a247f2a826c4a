import {
  allOf,
  CLASS_CHOICE,
  firstClass,
  hasBudget,
  kitsDue,
  lacksOf,
  rollLook,
  speciesWord,
  statOf,
  stillToChoose,
  withArticle,
  WORDS_CHOICE,
  wordsThatSuit,
  type CharacterClass,
  type Move,
  type Problem,
  type Sheet,
} from '@/engine';
import type { App } from '@/store/app';
import { nameAtRandom, nextConcept } from '../character/newCharacters';
import { viewActions, type Tab } from '../view';
import { budgetNeed } from './needs';

/** One press that a step offers. */
export interface Offer {
  label: string;
  hint?: string;
  run: () => void;
}

/** One step of the guide. */
export interface Step {
  title: string;
  /** The part of the catalog that it opens. */
  tab?: Tab;
  showsFigure?: boolean;
  isDone: (sheet: Sheet) => boolean;
  /** Its sentence, and its offers with the recommended one first. */
  advice: (app: App, sheet: Sheet) => { sentence: string; offers: Offer[] };
}

const classOf = ({ character, rulebook }: Sheet): CharacterClass | undefined => firstClass(character, rulebook);

const offer = (app: App, label: string, move: Move): Offer => ({ label, run: () => app.dispatch(move) });

const classStep: Step = {
  title: 'Class',
  tab: 'Class',
  isDone: ({ character }) => character.classes.length > 0,
  advice(app, { rulebook }) {
    const classes = [...rulebook.classes.values()];
    const easy = classes.find(({ complexity }) => complexity === 'low') ?? classes[0];
    return {
      sentence: 'A class is what your hero does best: press + on one that sounds like fun.',
      offers: easy ? [offer(app, `Be ${withArticle(easy.name)}`, { type: 'setClass', class: easy.id })] : [],
    };
  },
};

const originStep: Step = {
  title: 'Origin',
  tab: 'Origin',
  isDone: ({ character }) => character.species !== undefined && character.background !== undefined,
  advice(app, sheet) {
    const { character, rulebook } = sheet;
    const choice = character.species === undefined ? 'species' : 'background';
    const entries = choice === 'species' ? rulebook.species : rulebook.backgrounds;
    const entry = entries.get(classOf(sheet)?.quickBuild?.[choice] ?? '') ?? [...entries.values()][0];
    return {
      sentence:
        choice === 'species'
          ? `A ${speciesWord(rulebook)} is the people that your hero comes from, and any suits any class.`
          : 'A background is what your hero did before, and it raises some abilities.',
      offers: entry ? [offer(app, `Be ${withArticle(entry.name)}`, { type: 'pick', choice, option: entry.id })] : [],
    };
  },
};

const lacksWords = (sheet: Sheet): boolean => stillToChoose(sheet).some(({ choice }) => choice === WORDS_CHOICE);

const wordsStep: Step = {
  title: 'Words',
  tab: 'Abilities',
  isDone: (sheet) => !lacksWords(sheet) && !sheet.problems.some(({ code }) => code === 'over-budget'),
  advice(app, sheet) {
    const over = budgetNeed(app, sheet);
    if (over) return { sentence: over.text, offers: [over] };
    const left = statOf(sheet, 'pointBudget').value - statOf(sheet, 'pointsSpent').value;
    const best = wordsThatSuit(classOf(sheet), sheet.rulebook).best.map(({ name }) => name);
    const parts = [
      'Pick a word for each of the six abilities',
      best.length > 0 && `such as ${allOf(best)}`,
      hasBudget(sheet.character, sheet.rulebook) && `with ${left} ${left === 1 ? 'point' : 'points'} left to spend`,
    ];
    return {
      sentence: `${parts.filter(Boolean).join(', ')}.`,
      offers: [offer(app, 'Use suggested words', { type: 'fill', choice: WORDS_CHOICE })],
    };
  },
};

/** The kit, an outfit over it, and a face for a hero who has not been given one. */
function dressing(app: App, sheet: Sheet, concept?: string): Move {
  const { character, rulebook } = sheet;
  const gear: Move[] =
    kitsDue(character, rulebook).length > 0 ? [{ type: 'takeKits' }] : lacksOf(sheet).map(({ remedy }) => remedy.move);
  const look: Move[] = character.appearance ? [] : [{ type: 'setLook', appearance: rollLook(sheet, app.rollDie) }];
  const outfit: Move[] = concept === undefined ? [] : [{ type: 'wearOutfit', concept }];
  return { type: 'batch', moves: [...gear, ...outfit, ...look] };
}

const kitStep: Step = {
  title: 'Clothes and kit',
  showsFigure: true,
  isDone: (sheet) => lacksOf(sheet).length === 0 && kitsDue(sheet.character, sheet.rulebook).length === 0,
  advice(app, sheet) {
    const entry = classOf(sheet);
    const first = nextConcept(app, entry);
    const concepts = first ? [...new Set([first, ...(entry?.concepts ?? [])])] : [];
    const offers = (first ? concepts : [undefined]).map((concept) => ({
      label: concept?.name ?? 'Take my kit',
      hint: concept?.summary,
      run: () => app.dispatch(dressing(app, sheet, concept?.id)),
    }));
    return {
      sentence: 'Pick an outfit, and your starting weapons, armor and pack come with it.',
      offers,
    };
  },
};

const openPowers = (sheet: Sheet): Problem[] =>
  stillToChoose(sheet).filter(({ choice }) => choice !== CLASS_CHOICE && choice !== WORDS_CHOICE);

const powersStep: Step = {
  title: 'Powers',
  showsFigure: true,
  isDone: (sheet) => openPowers(sheet).length === 0,
  advice(app, sheet) {
    const open = openPowers(sheet);
    return {
      sentence: `Skills, spells and other talents come next: ${open.length} ${open.length === 1 ? 'choice' : 'choices'}, all open to change later.`,
      offers: [
        offer(app, 'Use suggested picks', { type: 'fill' }),
        { label: 'Choose them myself', run: () => viewActions(app).goToChoice(open[0]?.choice) },
      ],
    };
  },
};

const nameStep: Step = {
  title: 'Name',
  isDone: ({ character }) => character.name.trim() !== '',
  advice: (app) => ({
    sentence: 'Type a name for your hero below, or roll one that suits their people.',
    offers: [{ label: 'Roll one', run: () => void nameAtRandom(app) }],
  }),
};

/** The guide's steps, in order. Gear comes before powers, so that the suggested picks suit the weapons. */
export const STEPS: readonly Step[] = [classStep, originStep, wordsStep, kitStep, powersStep, nameStep];
