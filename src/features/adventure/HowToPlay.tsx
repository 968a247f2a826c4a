import type { ReactElement } from 'react';
import { Icon } from '@/ui/Icon';

const RULES = [
  {
    icon: 'boot-prints',
    title: 'Take turns.',
    text: 'A turn is one step for each 10 feet of Speed. Walking and rolling cost a step. Doors and things are free, so split up and rummage.',
  },
  {
    icon: 'padlock',
    title: 'Get through doors.',
    text: 'A lock wants its key, or thieves’ tools and Dexterity. A stuck door wants Strength. Each failure makes the next try easier.',
  },
  {
    icon: 'torch',
    title: 'Hold a light.',
    text: 'In a dark room you find nothing without a light in somebody’s hand, or infravision.',
  },
  {
    icon: 'sleepy',
    title: 'Tread softly.',
    text: 'Stealth slips past a sleeper. Noisy armor can be taken off, and noisy loot packed.',
  },
  {
    icon: 'two-coins',
    title: 'Box your coins.',
    text: 'A thief takes any that are not in a box, but cannot open a door. The nest can be found.',
  },
  {
    icon: 'knapsack',
    title: 'Keep what you find.',
    text: 'Press a thing to wear, pack or give it, or drag it. Press a room to walk there, or use the arrow keys on the map.',
  },
];

/** The rules, in six lines. */
export function HowToPlay(): ReactElement {
  return (
    <ul className="grid gap-x-6 gap-y-3 md:grid-cols-2">
      {RULES.map(({ icon, title, text }) => (
        <li key={title} className="flex gap-3">
          <Icon icon={icon} className="size-7 text-accent" />
          <p>
            <b>{title}</b> <span className="text-muted">{text}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
