/** The share of an area's height, at its top and its foot, in which a drag scrolls it. */
const EDGE = 0.12;
const TOP_SPEED = 1.2; // pixels a millisecond

/** The areas around an element that can scroll, innermost first. Only what is inside a `DragScroll` counts. */
function* areasAround(under: Element | null): Generator<Element> {
  for (let area = under?.closest('[data-scrolls]')?.parentElement; area; area = area.parentElement) {
    const scrolls = area === document.scrollingElement || getComputedStyle(area).overflowY === 'auto';
    if (scrolls && area.scrollHeight > area.clientHeight) yield area;
  }
}

/** What can be seen of an area. The page's scroll padding leaves out the bars that lie over it. */
function sightOf(area: Element): { top: number; bottom: number } {
  if (area !== document.scrollingElement) return area.getBoundingClientRect();
  const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(area);
  return { top: parseFloat(scrollPaddingTop) || 0, bottom: innerHeight - (parseFloat(scrollPaddingBottom) || 0) };
}

/** From -1, at the top, to 1, at the foot. It is 0 between the edges, and where the area can scroll no further. */
function pullOn(area: Element, y: number): number {
  const { top, bottom } = sightOf(area);
  const depth = (distance: number): number => Math.min(1, Math.max(0, 1 - distance / (EDGE * (bottom - top))));
  const canDescend = area.scrollTop + area.clientHeight < area.scrollHeight - 1;
  return (canDescend ? depth(bottom - y) : 0) - (area.scrollTop > 0 ? depth(y - top) : 0);
}

function firstPulled(areas: Element[], y: number): { area: Element; pull: number } | undefined {
  for (const area of areas) {
    const pull = pullOn(area, y);
    if (pull !== 0) return { area, pull };
  }
  return undefined;
}

/** Scrolls the area whose edge a drag is held near. dnd-kit's own scrolling costs a render at every move. */
export class EdgeScroll {
  /** The ways that the pointer has gone, so that picking up something near an edge scrolls nothing. */
  private readonly ways = new Set<number>();
  private y: number;
  private frame = 0;

  constructor(y: number) {
    this.y = y;
  }

  /** Follows the pointer. */
  moveTo(y: number): void {
    this.ways.add(Math.sign(y - this.y));
    this.y = y;
  }

  /** Starts to scroll, if the pointer is near an edge of an area around this element. */
  start(under: Element | null): void {
    const areas = [...areasAround(under)];
    let last = performance.now();
    const scroll = (): void => {
      const pulled = firstPulled(areas, this.y);
      if (!pulled || !this.ways.has(Math.sign(pulled.pull))) return;
      const { area, pull } = pulled;
      const now = performance.now();
      area.scrollBy(0, Math.sign(pull) + pull * TOP_SPEED * Math.min(50, now - last));
      last = now;
      this.frame = requestAnimationFrame(scroll);
    };
    this.stop();
    this.frame = requestAnimationFrame(scroll);
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
  }
}
