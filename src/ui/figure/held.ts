import { both, line, oval, pair, rod, solid, wash, type HeldDrawing, type Shape } from './shapes';

const STEEL = '#c3cbd2';
const WOOD = '#96683c';

const shaft = (top: number, bottom: number): Shape => rod('wood', `M0,${top} 0,${bottom}`, 5);

function blade(length: number, width: number, guard: number, hilt: number): Shape[] {
  const edge = `M0,-16 ${width},-16 ${width},${width * 3 - length} 0,${-length}`;
  return [
    shaft(-14, hilt),
    both('base', edge),
    wash('ink', edge, 0.18),
    rod('gold', pair(`M0,-15Q${guard - 4},-15 ${guard},-19`), 4),
    solid('gold', oval(0, hilt, 4.5)),
  ];
}

/** What is held in a hand. */
export const HELD = {
  sword: { color: STEEL, tilt: 13, front: blade(140, 5.5, 15, 18) },
  greatsword: { color: STEEL, tilt: 10, front: blade(200, 9, 24, 38) },
  dagger: { color: STEEL, tilt: 22, front: blade(68, 5, 9, 17) },
  axe: {
    color: STEEL,
    tilt: 9,
    front: [
      shaft(-112, 34),
      solid('base', 'M-7,-104Q12,-102 24,-118Q40,-92 26,-64Q14,-86-7,-86Z'),
      line('light', 'M24,-110Q33,-92 26,-73', 3),
    ],
  },
  hammer: {
    color: '#a0a9b1',
    tilt: 13,
    front: [
      shaft(-112, 32),
      both('base', 'M0,-106 14,-106 14,-84 0,-84'),
      both('light', 'M14,-106 23,-110 23,-80 14,-84Z'),
    ],
  },
  mace: {
    color: '#a0a9b1',
    tilt: 15,
    front: [
      shaft(-80, 26),
      both('light', 'M0,-114 5,-103 16,-107 13,-96 23,-91 13,-86 16,-75 5,-79 0,-72'),
      solid('base', oval(0, -91, 13)),
      solid('light', oval(0, -91, 3)),
    ],
  },
  club: {
    color: WOOD,
    tilt: 16,
    front: [
      solid('base', 'M-4,24-4,-24-10,-60-16,-68-12,-74Q-15,-104 1,-104Q17,-102 13,-76L4,-24 4,24Z'),
      line('dark', 'M4,-92 5,-74M-3,-70-1,-44'),
    ],
  },
  spear: {
    color: STEEL,
    tilt: 6,
    front: [
      shaft(-180, 182),
      both('base', 'M0,-226Q6,-208 10,-192L0,-174'),
      line('dark', 'M0,-216 0,-180'),
      rod('gold', 'M-3,-173 3,-173', 4),
    ],
  },
  polearm: {
    color: STEEL,
    tilt: 5,
    front: [
      shaft(-196, 182),
      solid('base', 'M0,-190Q14,-188 22,-204Q37,-178 22,-150Q14,-170 0,-170L-8,-174-24,-172-8,-187Z'),
      both('light', 'M0,-234 5,-200 3,-164 0,-164'),
    ],
  },
  staff: {
    color: WOOD,
    tilt: 6,
    front: [
      rod('base', 'M0,182 0,-130Q-4,-146 2,-158C24,-166 20,-196 2,-196C-14,-196-16,-174-2,-174', 6),
      line('dark', 'M-2,-30 2,-34M-2,-24 2,-28M0,-110 0,-90M0,60 0,90'),
    ],
  },
  wand: {
    color: '#8a63c4',
    tilt: 22,
    front: [
      rod('base', 'M0,18 0,-62', 3.5),
      wash('gold', oval(0, -72, 15), 0.25),
      both('gold', 'M0,-85 3,-75 12,-72 3,-69 0,-59'),
    ],
  },
  bow: {
    color: WOOD,
    tilt: 3,
    front: [
      rod('ivory', 'M32,-108 32,108', 0.8),
      rod('base', 'M33,-116C32,-88-2,-76 0,0C-2,76 32,88 33,116', 5),
      rod('dark', 'M0,-18 0,20', 6),
    ],
  },
  crossbow: {
    color: WOOD,
    tilt: 10,
    front: [
      rod('ivory', pair('M34,-56 0,-30'), 0.8),
      both('base', 'M0,-82 4,-82 4,8 8,36 0,38'),
      rod('steel', pair('M0,-74Q22,-74 35,-56'), 4),
      line('ink', 'M0,-30 0,-86'),
      both('steel', 'M0,-98 5,-84 0,-86'),
    ],
  },
  sling: {
    color: WOOD,
    front: [
      rod('light', pair('M0,0Q3,40 10,72'), 1.5),
      solid('steel', oval(0, 73, 7)),
      both('base', 'M0,77 12,70Q12,87 0,87'),
    ],
  },
  whip: {
    color: '#8a5632',
    tilt: 12,
    front: [
      rod('base', 'M0,-30C4,-76 44,-62 34,-10C28,24 6,60 22,78C46,96 52,44 32,56C14,72 44,120 30,140', 2.5),
      rod('dark', 'M0,20 0,-30', 6),
    ],
  },
  firearm: {
    color: WOOD,
    tilt: 16,
    front: [
      rod('gold', 'M-4,-12Q-16,-16-2,-28M12,-24 20,-20', 2),
      solid('steel', 'M4,-20 4,-88 1,-98 15,-98 12,-88 12,-20Z'),
      solid('base', 'M0,-70 7,-70 12,-16Q10,10-6,24L-16,16Q0,0-2,-24Z'),
      solid('gold', oval(-11, 20, 6)),
    ],
  },
  shield: {
    color: '#3f6399',
    hidesHand: true,
    front: [
      both('steel', 'M0,-66Q18,-56 37,-56Q42,16 0,44'),
      both('base', 'M0,-59Q16,-51 31,-50Q34,12 0,36'),
      line('gold', 'M0,-54 0,30M-27,-20 27,-20', 7),
      wash('ink', 'M0,-59Q16,-51 31,-50Q34,12 0,36', 0.2),
      solid('steel', oval(0, -20, 8)),
    ],
  },
  torch: {
    color: WOOD,
    tilt: 15,
    front: [
      wash('flame', oval(0, -88, 28), 0.18),
      rod('base', 'M0,26 0,-56', 6),
      solid('flame', 'M0,-66C-24,-72-10,-94-8,-100L-4,-92Q-4,-108 5,-118C4,-98 28,-76 0,-66Z'),
      wash('ivory', 'M0,-68Q-11,-74 1,-92Q10,-74 0,-68'),
      both('dark', 'M0,-68 9,-68 6,-52 0,-52'),
    ],
  },
  lantern: {
    color: '#8f7a55',
    front: [
      wash('gold', oval(0, 52, 32), 0.22),
      rod('base', oval(0, 14, 8, 11), 2),
      both('gold', 'M0,36 14,36 12,68 0,68'),
      wash('ivory', 'M0,65Q-11,60 0,43Q11,60 0,65'),
      both('base', 'M0,23 6,25 17,38 0,38M0,67 14,67 16,74 0,74'),
    ],
  },
  book: {
    color: '#7c3542',
    front: [
      solid('ivory', 'M-12,-46-7,-52 32,-52 32,0 27,6Z'),
      solid('base', 'M-13,-46 27,-46 27,6-13,6Z'),
      line('gold', 'M-7,-44-7,4M10,-36 19,-23 10,-10 1,-23Z', 2),
    ],
  },
  orb: {
    color: '#6fb9e0',
    front: [
      wash('base', oval(7, -26, 27), 0.25),
      solid('base', oval(7, -26, 18)),
      line('light', 'M-4,-27Q-3,-36 6,-38', 4),
    ],
  },
  instrument: {
    color: '#c08a48',
    tilt: -8,
    front: [
      rod('dark', 'M0,-30 0,40M0,-30 5,-44', 7),
      both('base', 'M0,26C10,30 26,58 25,76Q22,98 0,98'),
      wash('ink', oval(0, 60, 7)),
      line('ivory', pair('M2,-30 2,82'), 0.8),
      rod('dark', 'M-7,83 7,83', 2),
    ],
  },
  bag: {
    color: '#a98555',
    front: [
      both('base', 'M0,0 5,0 5,18C30,36 32,72 0,72'),
      line('dark', pair('M4,26Q12,38 12,52')),
      rod('gold', 'M-6,19 6,19', 3),
    ],
  },
} satisfies Record<string, HeldDrawing>;
