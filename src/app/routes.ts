import { lazy, type ComponentType } from 'react';
import { Builder } from '@/features/builder/Builder';
import { fetchPanels } from '@/features/builder/later';
import { fetchable } from '@/ui/fetchable';

/** One screen of the app. */
export interface Screen {
  /** A wouter pattern. */
  path: string;
  title: string;
  /** The address of the link in the header that it belongs under. */
  under: string;
  page: ComponentType;
  /** Fetches its code beside the rules, for a returning player who starts on it. */
  fetch?: () => Promise<unknown>;
  /** It can show any character or entry, so it waits for the creatures too. */
  showsAnyone?: boolean;
}

/** The links in the header. */
export const NAVIGATION = {
  '/': 'Build',
  '/sheet': 'Sheet',
  '/party': 'Party',
  '/characters': 'Characters',
  '/homebrew': 'Homebrew',
  '/games': 'Games',
};

const SheetPage = fetchable(() => import('@/features/sheet/SheetPage'));

/** Every screen. Only the builder is in the first load. */
export const SCREENS: Screen[] = [
  { path: '/', title: 'Build', under: '/', page: Builder, fetch: fetchPanels },
  { path: '/sheet', title: 'Sheet', under: '/sheet', page: SheetPage, fetch: SheetPage.fetch },
  {
    path: '/party/*?',
    title: 'Party',
    under: '/party',
    showsAnyone: true,
    page: lazy(() => import('@/features/party/PartyPage')),
  },
  {
    path: '/characters',
    title: 'Characters',
    under: '/characters',
    showsAnyone: true,
    page: lazy(() => import('@/features/characters/CharactersPage')),
  },
  {
    path: '/history/:character/:point',
    title: 'Restore point',
    under: '/characters',
    showsAnyone: true,
    page: lazy(() => import('./RestorePointPage')),
  },
  { path: '/print', title: 'Print', under: '/characters', showsAnyone: true, page: lazy(() => import('./PrintPage')) },
  {
    path: '/share/*?',
    title: 'Shared character',
    under: '',
    showsAnyone: true,
    page: lazy(() => import('./SharedPage')),
  },
  {
    path: '/homebrew/*?',
    title: 'Homebrew',
    under: '/homebrew',
    showsAnyone: true,
    page: lazy(() => import('@/features/homebrew/HomebrewPage')),
  },
  { path: '/games', title: 'Games', under: '/games', page: lazy(() => import('./GamesPage')) },
  {
    path: '/adventure',
    title: 'The adventure',
    under: '/games',
    showsAnyone: true,
    page: lazy(() => import('@/features/adventure/AdventurePage')),
  },
  { path: '/storm', title: 'Shape Storm', under: '/games', page: lazy(() => import('@/features/storm/StormPage')) },
  { path: '/about', title: 'About', under: '/about', page: lazy(() => import('./AboutPage')) },
  { path: '*', title: 'Not found', under: '', page: lazy(() => import('./NotFoundPage')) },
];
