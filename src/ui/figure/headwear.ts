import { both, line, oval, pair, rod, solid, wash, type WornDrawing } from './shapes';

const GLINT = line('light', 'M-18,34Q-15,25-7,23', 3);

/** What is worn on the head. */
export const HEADWEAR = {
  cap: {
    color: '#9a4a3a',
    depth: 'cap',
    front: [both('base', 'M0,20Q26,20 26,44L0,42'), GLINT, both('dark', 'M0,36Q15,36 26,41L26,49Q15,44 0,44')],
  },
  hood: {
    color: '#4d6a50',
    depth: 'cap',
    hidesHair: true,
    back: [both('dark', 'M0,30 26,40 26,98 0,98')],
    front: [
      both('base', 'M0,18Q30,22 33,58Q34,78 25,90Q40,95 47,106Q26,120 0,128L0,96Q24,84 24,60Q22,40 0,33'),
      line('light', pair('M0,29Q26,37 27,60Q27,86 0,100')),
      line('dark', pair('M10,108Q22,106 30,99')),
    ],
  },
  circlet: {
    color: '#d9ae55',
    depth: 'circlet',
    front: [
      rod('base', pair('M0,44Q14,44 25,39'), 3),
      both('light', 'M0,33 6,42 0,50'),
      wash('flame', oval(0, 42, 2.4, 3)),
    ],
  },
  hat: {
    color: '#7d5a3a',
    depth: 'hat',
    front: [
      solid('ivory', 'M18,34Q20,8 48,2Q46,24 18,34Z'),
      solid('base', 'M-50,34Q0,24 50,34Q40,48 0,47Q-40,48-50,34Z'),
      both('base', 'M0,16Q18,8 22,18L26,36Q14,41 0,41'),
      both('dark', 'M0,33Q14,33 24,28L26,36Q14,41 0,41'),
    ],
  },
  'pointed-hat': {
    color: '#4f55a3',
    depth: 'hat',
    front: [
      solid('dark', oval(0, 39, 50, 8)),
      solid('base', 'M-27,37Q-16,14-6,-4Q8,-16 32,0Q17,-3 13,4L27,37Q0,46-27,37Z'),
      rod('gold', 'M-23,33Q0,40 23,33', 4),
      wash('gold', pair('M0,11 2,16 7,18 2,20 0,25')),
    ],
  },
  helmet: {
    color: '#a5aeb6',
    depth: 'hat',
    hidesHair: true,
    front: [
      both('base', 'M0,17Q29,18 28,52L29,76 14,86 13,68 19,63 19,51 0,49'),
      GLINT,
      both('dark', 'M0,41Q16,41 28,45L28,52Q16,49 0,49'),
      both('light', 'M0,9 4,18 3,62 0,65'),
    ],
  },
  'horned-helmet': {
    color: '#9aa3ab',
    depth: 'hat',
    hidesHair: true,
    front: [
      both('ivory', 'M22,40Q50,36 48,2Q38,24 17,25Z'),
      both('base', 'M0,18Q28,18 28,50L27,74 19,67 19,48 0,46'),
      GLINT,
      rod('gold', pair('M0,43Q14,43 26,46') + 'M0,20 0,42', 4),
    ],
  },
} satisfies Record<string, WornDrawing>;
