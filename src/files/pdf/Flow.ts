import { sum } from '@/engine';
import type { Passage } from '../exports/printout';
import { BODY, COLORS, LEADING, type Box, type Pen, type Style } from './Pen';

/** One column of a table. Its share of the width is its weight among the others. */
export interface Column {
  title: string;
  weight: number;
  align?: Style['align'];
}

/** The height of a row that can be written in by hand. */
export const ROW = 13;
const HEADING = 15;
const SPACE = 8;
const SMALL = 7.5;
const LINE = BODY * LEADING;

/** A box cut into columns of these weights. */
export function across(box: Box, weights: readonly number[], gap = 0): Box[] {
  const unit = (box.width - gap * (weights.length - 1)) / sum(weights, Number);
  return weights.map((weight, at) => ({
    ...box,
    x: box.x + sum(weights.slice(0, at), Number) * unit + at * gap,
    width: weight * unit,
  }));
}

/** Sets one thing below another, and goes on in a new column when one is full. */
export class Flow {
  private used = 0;
  private title = '';

  constructor(
    private readonly pen: Pen,
    private column: Box,
    private readonly nextColumn: () => Box,
  ) {}

  /** The height that is left in this column. */
  get room(): number {
    return this.column.height - this.used;
  }

  /** Goes to a new column unless this much fits, and says whether it did. */
  private needs(height: number): boolean {
    if (height <= this.room) return false;
    [this.column, this.used] = [this.nextColumn(), 0];
    if (this.title) this.drawHeading(`${this.title}, continued`);
    return true;
  }

  /** The next strip of the column. */
  take(height: number): Box {
    this.needs(height);
    this.used += height;
    return { ...this.column, y: this.column.y + this.used - height, height };
  }

  private drawHeading(text: string): void {
    const box = this.take(HEADING);
    this.pen.print(text, box, { size: 9.5, color: COLORS.accent, isDisplay: true });
    this.pen.underline(box, COLORS.accent, 0.8);
    this.used += 2;
  }

  /** A heading never ends a column. */
  heading(title: string): void {
    this.title = '';
    if (this.used > 0) this.used += SPACE;
    this.needs(HEADING + 4 * ROW);
    this.drawHeading(title);
    this.title = title;
  }

  /** Rows of fields, under titles that are repeated in each column. */
  table(columns: readonly Column[], rows: readonly string[][], blanks = 0): void {
    const weights = columns.map(({ weight }) => weight);
    const drawTitles = (): void =>
      across(this.take(10), weights).forEach((box, at) =>
        this.pen.print(columns[at]?.title ?? '', box, { size: 7, color: COLORS.muted, align: columns[at]?.align }),
      );
    for (const [index, row] of [...rows, ...Array.from({ length: blanks }, (): string[] => [])].entries()) {
      const cells = across(this.column, weights).map(({ width }, at) => this.pen.wrap(row[at] ?? '', width));
      const height = ROW + LINE * (Math.min(6, Math.max(1, ...cells.map(({ length }) => length))) - 1);
      if (this.needs(height + (index === 0 ? 10 : 0)) || index === 0) drawTitles();
      const strip = this.take(height);
      this.pen.underline(strip);
      across(strip, weights).forEach((box, at) => {
        const { title, align } = columns[at] as Column;
        const naming = { label: `${(at > 0 && row[0]?.trim()) || this.title}: ${title}` };
        const lines = this.pen.wrap(row[at] ?? '', box.width);
        if (lines.length > 1)
          this.pen.longField(naming, lines, { ...box, y: box.y + 1, height: height - 1 }, { align });
        else this.pen.field(naming, row[at] ?? '', { ...box, height: ROW }, { align });
      });
    }
  }

  /** Text in as many fields as it takes columns, with some blank lines to write on. */
  paragraph(label: string, text: string, blanks = 0, style: Style = {}): void {
    const { size = BODY } = style;
    const step = size * LEADING;
    let width = 0;
    let lines = [text];
    do {
      this.needs(step + 2);
      if (width !== this.column.width) lines = this.pen.wrap(lines.join(''), (width = this.column.width), size);
      const count = Math.min(lines.length + blanks, Math.floor((this.room - 1) / step));
      if (count > 0) this.pen.longField({ label }, lines.splice(0, count), this.take(count * step + 1), style);
    } while (lines.length > 0);
  }

  /** A feature or a spell. A short one is kept in one piece. */
  passage({ name, origin, facts, text, isReady }: Passage): void {
    const lines = (one: string, size: number): number => this.pen.wrap(one, this.column.width, size).length;
    this.needs(Math.min(90, ROW + 3 + lines(facts, SMALL) * SMALL * LEADING + lines(text, BODY) * LINE));
    const strip = this.take(ROW);
    const aside = Math.min(strip.width * 0.45, this.pen.widthOf(origin, SMALL) + 6);
    const indent = isReady === undefined ? 0 : 10;
    if (isReady !== undefined) this.pen.check({ label: `${name}: prepared` }, isReady, { ...strip, x: strip.x + 1 });
    const title = { ...strip, x: strip.x + indent, width: strip.width - indent - aside };
    this.pen.field({ label: `${this.title}: name` }, name, title, { size: 10, color: COLORS.accent });
    const corner = { ...strip, x: strip.x + strip.width - aside, width: aside };
    if (origin)
      this.pen.field({ label: `${name}: from` }, origin, corner, { size: SMALL, color: COLORS.muted, align: 'right' });
    if (facts) this.paragraph(`${name}: numbers`, facts, 0, { size: SMALL, color: COLORS.muted });
    if (text) this.paragraph(name, text);
    this.used += 2;
  }
}
