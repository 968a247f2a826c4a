import type { PDFImage } from '@cantoo/pdf-lib';
import {
  ABILITIES,
  capitalize,
  DEATH_SAVES,
  figure,
  hitPointsOf,
  speciesWord,
  statOf,
  trainingIn,
  type Ability,
  type Sheet,
} from '@/engine';
import { originsOf, shown } from '../exports/printout';
import { across } from './Flow';
import { COLORS, type Box, type Naming, type Pen } from './Pen';

const GAP = 6;
const CAPTION = { size: 7, color: COLORS.muted };
const TITLE = { size: 7.5, color: COLORS.accent, align: 'center', isDisplay: true } as const;

const strip = (box: Box, from: number, height: number): Box => ({ ...box, y: box.y + from, height });

function identity(pen: Pen, sheet: Sheet, whole: Box, portrait?: PDFImage): void {
  const { name, play, profile } = sheet.character;
  const box = portrait ? { ...whole, width: whole.width - whole.height - GAP } : whole;
  if (portrait) {
    const size = portrait.scaleToFit(whole.height, whole.height);
    const at = { x: whole.x + whole.width - size.width, y: box.page.getHeight() - box.y - size.height };
    box.page.drawImage(portrait, { ...at, ...size });
  }
  pen.field({ id: 'name', label: 'Name' }, name, strip(box, 0, 30), { size: 24 });
  pen.underline(strip(box, 0, 31), COLORS.accent, 1.2);
  const { classes, species, background } = originsOf(sheet);
  const facts = [
    ['classes', 'Class and level', classes],
    ['species', capitalize(speciesWord(sheet.rulebook)), species],
    ['background', 'Background', background],
    ['experience', 'Experience', play?.experience ? figure(play.experience) : ''],
    ['player', 'Player', profile?.player ?? ''],
  ] as const;
  across(box, [5, 2, 2, 1.3, 2], GAP).forEach((cell, at) => {
    const [id, label, text] = facts[at] ?? facts[0];
    pen.field({ id, label }, text, strip(cell, 35, 15), { size: 10 });
    pen.underline(strip(cell, 35, 15));
    pen.print(label, strip(cell, 50, 10), CAPTION);
  });
}

function abilityCard(pen: Pen, sheet: Sheet, ability: Ability, box: Box): void {
  const { name } = statOf(sheet, ability);
  const number = (kind: string, stat: string, cell: Box, size: number): void =>
    pen.field({ id: `${ability}.${kind}`, label: `${name} ${kind}` }, shown(sheet, stat), cell, {
      size,
      align: 'center',
    });
  pen.frame(box, COLORS.wash);
  pen.print(name, strip(box, 3, 10), TITLE);
  number('modifier', `modifier.${ability}`, strip(box, 13, 24), 20);
  const [score, save] = across({ ...box, x: box.x + 4, width: box.width - 8 }, [1, 1]) as [Box, Box];
  number('score', ability, strip(score, 37, 13), 11);
  pen.print('Score', strip(score, 49, 9), { ...CAPTION, align: 'center' });
  const isTrained = trainingIn(sheet, `save.${ability}`) !== undefined;
  pen.check({ id: `${ability}.proficient`, label: `${name} save proficiency` }, isTrained, {
    ...strip(save, 37, 13),
    x: save.x + 3,
  });
  number('save', `save.${ability}`, { ...strip(save, 37, 13), x: save.x + 10, width: save.width - 14 }, 11);
  pen.print('Save', strip(save, 49, 9), { ...CAPTION, align: 'center' });
}

function keyNumbers(pen: Pen, sheet: Sheet, row: Box): void {
  const { play } = sheet.character;
  const { current, max, temporary } = hitPointsOf(sheet);
  const cards = across(row, [0.95, 1.05, 0.95, 1.2, 2.5, 1.45, 1.15], GAP);
  const titles = ['Armor', 'Initiative', 'Speed', 'Proficiency', 'Hit points', 'Death saves', 'Inspiration'];
  cards.forEach((card, at) => {
    pen.frame(card);
    pen.print(titles[at] ?? '', strip(card, 3, 10), TITLE);
  });
  const big = (naming: Naming, text: string, box: Box, height = 28): void =>
    pen.field(naming, text, strip(box, 13, height), { size: 17, align: 'center' });
  ['armorClass', 'initiative', 'speed', 'proficiencyBonus'].forEach((id, at) =>
    big({ id, label: statOf(sheet, id).name }, shown(sheet, id), cards[at] as Box),
  );
  const [health, saves, inspiration] = cards.slice(4) as [Box, Box, Box];
  const points = Object.entries({ Current: current, Maximum: max, Temporary: temporary || '' });
  across(health, [1, 1, 1]).forEach((cell, at) => {
    const [kind = '', amount] = points[at] ?? [];
    big({ id: `hitPoints.${kind.toLowerCase()}`, label: `${kind} hit points` }, String(amount), cell, 21);
    pen.print(kind, strip(cell, 33, 9), { ...CAPTION, align: 'center' });
  });
  (['successes', 'failures'] as const).forEach((kind, line) => {
    const box = { ...strip(saves, 15 + line * 13, 13), x: saves.x + 5 };
    pen.print(line ? 'Failures' : 'Successes', box, CAPTION);
    for (let at = 0; at < DEATH_SAVES; at++) {
      const naming = { id: `deathSaves.${kind}${at + 1}`, label: `Death saves: ${kind}, ${at + 1}` };
      pen.check(naming, at < (play?.deathSaves?.[kind] ?? 0), { ...box, x: saves.x + saves.width - 35 + at * 10 }, 8);
    }
  });
  const middle = { ...strip(inspiration, 13, 28), x: inspiration.x + inspiration.width / 2 - 7 };
  pen.check({ id: 'inspiration', label: 'Inspiration' }, play?.inspiration ?? false, middle, 14);
}

/** Draws who a character is and their main numbers at the top of a page, and gives the rest of it. */
export function drawHead(pen: Pen, sheet: Sheet, page: Box, portrait?: PDFImage): Box {
  identity(pen, sheet, strip(page, 0, 60), portrait);
  const cards = across(strip(page, 66, 62), [1, 1, 1, 1, 1, 1], GAP);
  ABILITIES.forEach((ability, at) => abilityCard(pen, sheet, ability, cards[at] as Box));
  keyNumbers(pen, sheet, strip(page, 134, 46));
  return strip(page, 186, page.height - 186);
}
