import { create } from 'zustand';
import { rollDie } from '@/store/chance';
import { announce, dismissNotice } from '@/store/notices';
import { rolled, spoken, type Mode, type Rollable, type Rolled } from './rolls';

interface Table {
  /** The latest first. */
  rolls: Rolled[];
  /** The slot level that each spell was last cast with, by its id. */
  castAt: ReadonlyMap<string, number>;
}

const MOST_ROLLS = 4;

/** What lies on the table during play. None of it is part of the character. */
export const useTable = create<Table>(() => ({ rolls: [], castAt: new Map() }));

function show(latest: Rolled, earlier: Rolled[]): void {
  useTable.setState({ rolls: [latest, ...earlier].slice(0, MOST_ROLLS) });
  dismissNotice();
  announce(spoken(latest));
}

/** Rolls, shows the dice and announces them. */
export const rollNow = (rollable: Rollable, mode: Mode = 'plain'): void =>
  show(rolled(rollable, mode, rollDie), useTable.getState().rolls);

/** Counts the latest roll's dice another way. */
export function setMode(mode: Mode): void {
  const [latest, ...earlier] = useTable.getState().rolls;
  if (latest) show({ ...latest, mode }, earlier);
}

/** Puts the dice away. */
export const clearRolls = (): void => useTable.setState({ rolls: [] });

/** Remembers the slot level that a spell was cast with. */
export const setCastAt = (spell: string, level: number): void =>
  useTable.setState(({ castAt }) => ({ castAt: new Map(castAt).set(spell, level) }));

/** Clears the table for another character. */
export const clearTable = (): void => useTable.setState(useTable.getInitialState());
