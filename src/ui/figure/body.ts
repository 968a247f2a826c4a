import { both, line, oval, pair, solid, wash } from './shapes';

/** The colors of a character who has chosen none. */
export const DEFAULT_SKIN = '#d3a27f';
export const DEFAULT_HAIR = '#6b4026';

/** Both hands at rest. Gloves share the shape. */
export const HANDS = [
  both('base', 'M60,222 73,219Q80,232 76,243Q71,250 64,245L61,235Q57,241 55,237Q55,229 60,222Z'),
  line('dark', pair('M67,238 68,245M72,237 72,244'), 1),
];

/** Fingers closed over a grip, around the origin. */
export const FIST = [
  solid('base', 'M-11,-6Q-9,-12 0,-11Q10,-11 11,-5L11,8Q10,14 1,14Q-10,13-12,4Z'),
  line('dark', 'M-7,-3Q0,-1 9,-4M-1,3 9,2M-1,8 9,8', 1.2),
];

/** The body from the neck down, in its underclothes. */
export const BODY = [
  both('base', 'M38,101Q54,104 57,132L63,172 73,222 60,225 47,178 31,136Z'),
  both(
    'base',
    'M0,74 9,74 10,92Q22,99 38,101L33,150 29,196 34,240Q34,290 29,325Q31,350 25,402L37,414Q40,420 33,420L9,420 10,402Q6,350 9,325L2,258 0,258',
  ),
  wash('dark', 'M-9,78 9,78 9,87Q0,94-9,87', 0.6),
  both('ivory', 'M0,200 30,200Q37,240 34,292L5,294 1,258 0,258'),
  both('ivory', 'M0,118Q15,117 18,97L32,100Q29,124 35,136L30,196 32,214Q16,219 0,219'),
];

/** The head and face. */
export const HEAD = [
  both('base', oval(23, 59, 4, 6)),
  both('base', 'M0,27Q24,27 23,56Q22,72 12,80Q6,84 0,84'),
  wash('flame', pair(oval(14, 67, 4, 3)), 0.2),
  wash('ivory', pair(oval(10, 58, 4.4, 3))),
  wash('ink', pair(oval(9.6, 58, 2.5, 3))),
  wash('ivory', oval(-8.8, 57, 0.8) + oval(10.4, 57, 0.8)),
  line('ink', pair('M5.5,57Q10,53 14.5,57M6,51Q10,49 15,51') + 'M-6,73Q0,77 6,73', 1.3),
  line('dark', 'M-2.5,67Q0,69 2.5,67'),
];

/** The hair that hangs behind the head. */
export const LOCKS = [both('dark', 'M0,26Q27,24 27,52Q28,64 25,74L22,72 19,81 0,80')];

/** The hair over the brow. It stays inside the outline of every hat. */
export const FRINGE = [
  solid('base', 'M-23,60Q-31,24-2,22Q31,21 23,60Q20,46 10,38Q-2,47-18,46Q-21,52-23,60Z'),
  line('light', 'M-16,38Q-4,37 5,29M14,31Q19,35 21,42', 1.2),
];
