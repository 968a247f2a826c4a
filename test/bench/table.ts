import { cpus } from 'node:os';
import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';

/** Ends a run with its figures, as the table in `docs/performance.md`. */
export default class Table implements Reporter {
  private readonly rows = [['Measure', 'Result', 'Target', 'Met']];

  onTestEnd(_: TestCase, { annotations }: TestResult): void {
    for (const { type, description } of annotations) if (type === 'row') this.rows.push(JSON.parse(description!));
  }

  onEnd(): void {
    const [head = [], ...body] = this.rows;
    const widths = head.map((_, column) => Math.max(...this.rows.map((row) => row[column]!.length)));
    const line = (row: string[]) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`;
    const table = [head, widths.map((width) => '-'.repeat(width)), ...body].map(line);
    console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n\n${table.join('\n')}`);
  }
}
