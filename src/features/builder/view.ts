import { create } from 'zustand';
import type { Ability, Owned, Sheet, Thing } from '@/engine';

/** The parts of the catalog. */
export const TABS = ['Class', 'Origin', 'Abilities', 'Gear', 'Powers'] as const;
/** One part of the catalog. */
export type Tab = (typeof TABS)[number];

/** What a socket takes, to narrow the catalog to. */
export type Fit = { name: string } & ({ layer: string } | { hand: NonNullable<Owned['hand']> } | { ability: Ability });

/** Each dialog of the builder, with what it is about. */
export interface DialogProps {
  entry: { thing: Exclude<Thing, { kind: 'item' }> };
  item: { id: string };
  equip: { kind: 'weapon' | 'armor' };
  oneOff: object;
  purse: object;
  kit: object;
  choice: { choice: string };
  level: object;
  ability: { ability: Ability };
  scores: object;
  look: object;
  stat: { id: string; weapon?: string };
}

/** One open dialog. */
export type OpenDialog = { [K in keyof DialogProps]: { name: K; props: DialogProps[K] } }[keyof DialogProps];

interface View {
  tab: Tab;
  search: string;
  fit?: Fit;
  /** On a phone the catalog is a drawer. */
  drawerOpen: boolean;
  /** Counts the times that something has sent the player to the catalog, which then takes the focus. */
  summons: number;
  table: boolean;
  dialog?: OpenDialog;
}

/** What the builder is showing. None of it is part of the character. */
export const useView = create<View>(() => ({ tab: 'Class', search: '', drawerOpen: true, summons: 0, table: false }));

/** Sends the player to a part of the catalog. */
export function showCatalog(tab: Tab, { fit, search = '' }: Partial<Pick<View, 'fit' | 'search'>> = {}): void {
  useView.setState(({ summons }) => ({ tab, fit, search, drawerOpen: true, dialog: undefined, summons: summons + 1 }));
}

/** Opens a dialog, in place of any that is open. */
export function openDialog<K extends keyof DialogProps>(name: K, props: DialogProps[K]): void {
  useView.setState({ dialog: { name, props } as OpenDialog });
}

/** Closes the dialog. */
export const closeDialog = (): void => useView.setState({ dialog: undefined });

/** The sheet as it would be after the drop that the pointer is over. */
export const usePreview = create<{ sheet?: Sheet }>(() => ({}));
