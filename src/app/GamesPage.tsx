import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '@/ui/Icon';
import { Page } from '@/ui/Section';

const GAMES = [
  {
    href: '/adventure',
    icon: 'dungeon-gate',
    name: 'The adventure',
    players: '2 to 4 players · 15 minutes',
    line: 'Take your characters into a small dungeon, where what they carry and what they can do decide the way through.',
  },
  {
    href: '/storm',
    icon: 'asteroid',
    name: 'Shape Storm',
    players: '1 player · until the party arrives',
    line: 'Fly under your own crest, and break up the shapes before they break you.',
  },
];

/** Leads to the two games. */
export default function GamesPage(): ReactElement {
  return (
    <Page title="Games" className="max-w-4xl">
      <div className="grid gap-4 md:grid-cols-2">
        {GAMES.map(({ href, icon, name, players, line }) => (
          <Link
            key={href}
            href={href}
            className="grid content-start justify-items-center gap-2 rounded-2xl border bg-panel p-8 text-center hover:border-accent"
          >
            <Icon icon={icon} className="size-24 text-accent" />
            <h2 className="font-display text-xl font-bold">{name}</h2>
            <p className="text-xs text-muted">{players}</p>
            <p>{line}</p>
          </Link>
        ))}
      </div>
    </Page>
  );
}
