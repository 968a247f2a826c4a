import { useCallback, useLayoutEffect, useRef, type RefCallback } from 'react';

/** A place where something can be dropped. */
export interface Zone<T = unknown> {
  target: T;
  /** Its name, for a screen reader. */
  label: string;
  /** For a row of a list, where a drop goes in front of the row: the `id` of the zone that lights up in its place. */
  rowOf?: string;
  /** For such a row, when a drop goes inside that zone, and not in front of the row. */
  within?: boolean;
  id?: string;
  /** A catch-all behind the others. It never lights up. */
  backdrop?: boolean;
}

const zones = new Map<HTMLElement, { current: Zone }>();

/** Makes an element a drop zone. A drag marks it with `data-drop`, and never renders it again. */
export function useDropZone<T>(zone: Zone<T>): RefCallback<HTMLElement> {
  const latest = useRef(zone);
  useLayoutEffect(() => {
    latest.current = zone;
  });
  return useCallback((element) => {
    if (!element) return undefined;
    zones.set(element, latest);
    return () => void zones.delete(element);
  }, []);
}

/** The zone that an element is, if it is one. */
export const zoneOf = (element: HTMLElement | undefined): Zone | undefined => element && zones.get(element)?.current;

/** The element of the zone with this id. */
export const zoneNamed = (id: string): HTMLElement | undefined =>
  [...zones].find(([, zone]) => zone.current.id === id)?.[0];

/** The deepest zone that an element lies in. */
export function zoneAround(inner: Element | null): HTMLElement | undefined {
  for (let element = inner; element; element = element.parentElement) {
    if (zones.has(element as HTMLElement)) return element as HTMLElement;
  }
  return undefined;
}

/** The zones that light up at pick-up and that the arrow keys visit, in reading order. */
export const mainZones = (): HTMLElement[] =>
  [...zones]
    .flatMap(([element, { current }]) =>
      current.rowOf === undefined && !current.backdrop && element.offsetParent ? element : [],
    )
    .sort((one, other) => (one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
