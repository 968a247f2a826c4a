import { both, line, oval, pair, rod, solid, wash, type WornDrawing } from './shapes';

const TROUSERS = 'M0,220 34,220Q38,280 31,326L27,398 9,398 7,326 1,262 0,262';
const SLEEVE = 'M36,100Q56,102 60,134L66,172 74,216 57,220 45,180 30,140Z';
const SHORT_SLEEVE = 'M36,99Q58,100 62,134L68,174 44,180 30,140Z';
const SHIRT = 'M0,112 13,94 39,100Q33,124 36,140L31,196 41,264Q22,272 0,272';
const HAUBERK = 'M0,104Q11,103 14,93L40,99Q35,124 37,142L33,196 44,280Q24,288 5,286L0,262';
const CUIRASS = 'M0,112Q13,111 17,96L35,100Q33,122 38,138L32,204Q16,211 0,213';
const CHEST_PLATE = [
  both('base', CUIRASS),
  wash('dark', 'M0,113Q15,112 18,98L34,101 36,138 31,203 0,212', 0.35),
  line('light', 'M-24,126Q-30,146-22,168', 4),
  line('dark', pair('M0,114 0,210M0,176Q14,192 31,192')),
];
const MANTLE = 'M0,108Q11,106 15,88Q40,90 52,106Q28,124 0,116';

/** Clothes, armor and cloaks. */
export const TORSO = {
  tunic: {
    color: '#cdb98c',
    depth: 'clothes',
    legs: [both('trousers', TROUSERS)],
    front: [
      both('base', SLEEVE),
      both('base', SHIRT),
      line('dark', pair('M0,116 0,134M0,121 5,119M0,128 5,126M0,264Q22,264 38,257M17,208 21,240M57,212 72,208')),
      rod('dark', pair('M0,201Q18,201 30,197'), 2),
    ],
  },
  finery: {
    color: '#8e2f4a',
    depth: 'clothes',
    legs: [both('dark', TROUSERS)],
    front: [
      both('ivory', 'M58,212 72,209 79,221 55,227Z'),
      both('base', SLEEVE),
      both('light', oval(46, 118, 14, 16)),
      both('base', 'M0,100 13,92 38,100 35,140 30,196 45,282 14,292 0,226'),
      line('gold', pair('M42,279 16,288 2,224M43,105 44,131M51,106Q56,118 53,129M58,214 72,210'), 2),
      wash('gold', [146, 162, 178, 194, 210].map((y) => oval(0, y, 3)).join('')),
      both('ivory', 'M0,100 12,89 20,102 8,112 10,124 0,136'),
    ],
  },
  robe: {
    color: '#4f55a3',
    depth: 'robe',
    front: [
      both('base', 'M36,99Q57,101 61,134L82,214Q66,220 54,226L48,242 43,180 30,140Z'),
      both('base', 'M0,116 13,92 39,99Q34,124 37,140L32,196Q44,290 52,398Q26,408 0,407'),
      both('dark', 'M0,202 6,202 15,406 0,407'),
      line('dark', pair('M20,226Q28,300 32,376')),
      line('gold', pair('M17,96 0,123M18,398 49,391M55,219 78,209'), 3),
      rod('gold', pair('M0,202Q18,202 31,197') + 'M-8,204-13,256M-8,204-3,244', 3),
    ],
  },
  padded: {
    color: '#b79f72',
    depth: 'armor',
    front: [
      both('base', SLEEVE, 'quilt'),
      both('base', HAUBERK, 'quilt'),
      both('light', 'M0,97 14,87 19,98 0,110'),
      rod('dark', 'M0,110 0,260', 3),
    ],
  },
  leather: {
    color: '#7f5030',
    depth: 'armor',
    front: [
      both('base', 'M0,200 31,200 41,252 14,259 12,214 0,214'),
      both('dark', 'M0,208 14,208 11,264 0,266'),
      both('base', CUIRASS),
      line('dark', pair('M0,114 0,210M0,158Q18,158 35,149M0,186Q18,186 32,178')),
      both('light', 'M32,99Q61,96 65,138Q46,140 32,126Z'),
      wash('gold', pair(oval(40, 122, 2) + oval(56, 130, 2) + oval(21, 248, 2) + oval(33, 245, 2))),
    ],
  },
  hide: {
    color: '#80603f',
    depth: 'armor',
    front: [
      both('base', 'M0,116 16,96 38,100 37,142 33,196 45,268 33,260 27,280 16,266 7,284 0,272'),
      wash(
        'dark',
        'M8,150Q30,140 30,166Q20,184 8,150M-30,226Q-8,214-12,246Q-30,260-30,226M14,230Q32,224 30,248Q16,254 14,230',
      ),
      line('ivory', 'M-12,140-8,192M-16,150-7,148M-15,164-6,162M-14,178-5,176'),
      both(
        'light',
        'M0,116Q12,108 14,90L26,92 30,87 40,95 50,94 54,103 65,110 61,117 68,134 56,130 52,142 42,130 34,140 27,128 16,140 10,129 0,138',
      ),
      rod('dark', pair('M0,204Q18,204 32,199'), 4),
    ],
  },
  mail: {
    color: '#a0a9b1',
    depth: 'armor',
    front: [
      both('base', SHORT_SLEEVE, 'links'),
      both('base', HAUBERK, 'links'),
      rod('wood', pair('M0,105Q12,104 15,95M46,178 66,173M6,285Q24,287 43,279'), 3),
    ],
  },
  scale: {
    color: '#b58c4c',
    depth: 'armor',
    front: [
      both('base', 'M0,108Q12,107 16,95L38,99 37,142 33,196 43,258Q22,272 0,276', 'scales'),
      both('light', 'M32,98Q62,96 66,146Q44,144 32,124Z', 'scales'),
      rod('dark', pair('M0,109Q13,108 17,97M0,204Q18,204 32,199'), 4),
    ],
  },
  breastplate: {
    color: '#b3bcc4',
    depth: 'armor',
    front: [
      both('base', 'M0,200 31,200 37,222Q18,230 0,231'),
      ...CHEST_PLATE,
      rod('gold', pair('M0,113Q13,112 17,99'), 2),
      rod('wood', pair('M27,100 26,116'), 6),
    ],
  },
  plate: {
    color: '#b3bcc4',
    depth: 'armor',
    legs: [
      both('base', TROUSERS),
      both('base', 'M8,384 28,384 27,401 43,420 7,421Z'),
      line('light', pair('M20,272 19,302M18,342 18,378'), 3),
      both('light', 'M6,314 19,306 35,314 32,328 19,336 7,328Z'),
    ],
    front: [
      both('base', SLEEVE),
      both('light', oval(56, 175, 13, 10)),
      both('base', 'M0,200 30,200 42,274 0,282', 'links'),
      both('base', 'M0,200 32,200 45,262 16,272 8,240 0,241'),
      line('dark', pair('M0,227Q20,226 35,218M10,243 38,235M13,257 41,249')),
      ...CHEST_PLATE,
      both('light', 'M0,96 13,88 20,102Q12,116 0,118'),
      both('base', 'M38,120 66,124 68,150Q50,152 38,138Z'),
      both('light', 'M29,92Q66,90 70,134Q46,138 32,122Z'),
      line('gold', pair('M35,119Q48,133 66,130'), 2),
    ],
  },
  tabard: {
    color: '#a23535',
    depth: 'tabard',
    front: [
      both('base', 'M0,110Q13,109 16,94L32,98 25,200 28,292 0,306'),
      line('gold', pair('M27,102 20,200 23,289 0,300')),
      both('ivory', 'M0,134 13,134Q15,162 0,172'),
      wash('dark', pair('M0,139 7,151 0,164')),
    ],
  },
  cloak: {
    color: '#3a7259',
    depth: 'cloak',
    back: [
      both('base', 'M0,90 42,98C68,170 82,290 90,384Q66,398 44,388Q22,400 0,390'),
      wash('dark', pair('M0,120 36,120 62,391 44,387Q22,398 0,389')),
    ],
    front: [both('base', MANTLE), line('light', pair('M20,96Q32,98 42,105')), solid('gold', oval(0, 113, 6))],
  },
  cape: {
    color: '#a23535',
    depth: 'cloak',
    back: [
      both('base', 'M0,90 44,98Q74,170 88,276Q44,300 0,292'),
      wash('dark', pair('M0,120 36,120 60,286Q30,294 0,290')),
    ],
    front: [
      both('base', 'M15,91Q38,90 52,105Q36,114 20,112Z'),
      rod('gold', 'M-21,109Q0,124 21,109', 1.5),
      both('gold', oval(22, 108, 4)),
    ],
  },
} satisfies Record<string, WornDrawing>;
