import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'libsql';
import type { Access } from '@/live/protocol';

const VERSION = 1;
const PAGE_BYTES = 4096;
/** Every party waits while SQLite moves its log into the file. Under full load, its default would do so every 2 seconds. */
const LOG_PAGES = 10_000;
/** A request is remembered, for its repeat and its undo, until its party has made this many more. */
const REQUESTS_KEPT = 500;

const TABLES = `
  CREATE TABLE IF NOT EXISTS parties (id TEXT PRIMARY KEY, name TEXT NOT NULL, state TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS packs (party TEXT PRIMARY KEY REFERENCES parties ON DELETE CASCADE, list TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS keys (
    hash TEXT PRIMARY KEY, role TEXT NOT NULL, party TEXT REFERENCES parties ON DELETE CASCADE, seat TEXT);
  CREATE TABLE IF NOT EXISTS updates (
    party TEXT NOT NULL REFERENCES parties ON DELETE CASCADE, member TEXT NOT NULL, bytes BLOB NOT NULL);
  CREATE INDEX IF NOT EXISTS updates_by_member ON updates (party, member);
  CREATE TABLE IF NOT EXISTS requests (
    party TEXT NOT NULL REFERENCES parties ON DELETE CASCADE, sender TEXT NOT NULL, id TEXT NOT NULL,
    reply TEXT NOT NULL, way_back TEXT, UNIQUE (party, sender, id));
  PRAGMA user_version = ${VERSION};`;

/** Raised when a folder cannot hold a host's data. Its message is for whoever starts the host. */
export class DataError extends Error {}

/** A request that has been carried out. */
export interface Receipt {
  reply: string;
  /** What undoes it, until it is undone. */
  wayBack?: string;
}

type Value = string | number | Uint8Array | null;
type RequestKey = [party: string, sender: string, id: string];

/** All that a host keeps, in SQLite. Every call returns once the change would outlive the process. */
export class Database {
  private readonly sqlite: Sqlite.Database;
  private readonly lock: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement>();

  /** Opens the data in a folder, which no other host may be using. */
  static async open(folder: string, mostBytes: number): Promise<Database> {
    const { default: Driver } = await import('libsql').catch(() => {
      throw new DataError('The host needs the optional package libsql. Install Haversack without --omit=optional.');
    });
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      // The system lets go of this lock however the process ends, and the data stays open to a backup.
      const lock = new Driver(join(folder, 'host.lock'), { timeout: 0 });
      lock.exec('BEGIN EXCLUSIVE');
      return new Database(new Driver(join(folder, 'parties.sqlite')), lock, mostBytes);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const reason = code === 'SQLITE_BUSY' ? 'Another host is using it.' : message;
      throw new DataError(`The folder ${folder} cannot hold the parties. ${reason}`);
    }
  }

  private constructor(sqlite: Sqlite.Database, lock: Sqlite.Database, mostBytes: number) {
    this.sqlite = sqlite;
    this.lock = lock;
    if (Number(this.rows('PRAGMA user_version')[0]?.[0]) > VERSION)
      throw new Error('A newer Haversack wrote it, so update this one first.');
    sqlite.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; ${TABLES}`);
    sqlite.exec(`PRAGMA wal_autocheckpoint = ${LOG_PAGES}`);
    sqlite.exec(`PRAGMA max_page_count = ${Math.ceil(mostBytes / PAGE_BYTES)}`);
  }

  private statement(sql: string): Sqlite.Statement {
    if (!this.statements.has(sql)) this.statements.set(sql, this.sqlite.prepare(sql));
    return this.statements.get(sql) as Sqlite.Statement;
  }

  private run(sql: string, ...values: Value[]): void {
    this.statement(sql).run(values);
  }

  private rows<Row extends unknown[] = unknown[]>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).raw().all(values) as Row[];
  }

  /** Does some work whole or not at all. What `isFinal` outlives a power cut too, since no device could send it again. */
  transaction(work: () => void, isFinal = false): void {
    if (isFinal) this.sqlite.exec('PRAGMA synchronous = FULL');
    try {
      this.sqlite.exec('BEGIN');
      work();
      this.sqlite.exec('COMMIT');
    } finally {
      // A full disk rolls the transaction back by itself.
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
      if (isFinal) this.sqlite.exec('PRAGMA synchronous = NORMAL');
    }
  }

  accessOf(hash: string): Access | undefined {
    const [[role, party, seat] = []] = this.rows('SELECT role, party, seat FROM keys WHERE hash = ?', hash);
    return role ? ({ role, party: party ?? undefined, seat: seat ?? undefined } as Access) : undefined;
  }

  /** Makes this the one key that gives an access. With no hash, none does. */
  setKey(access: Access, hash?: string): void {
    const row = [access.role, 'party' in access ? access.party : null, 'seat' in access ? access.seat : null];
    this.run('DELETE FROM keys WHERE role = ? AND party IS ? AND seat IS ?', ...row);
    if (hash) this.run('INSERT INTO keys VALUES (?, ?, ?, ?)', hash, ...row);
  }

  parties(): { id: string; name: string }[] {
    const rows = this.rows<[string, string]>('SELECT id, name FROM parties ORDER BY name');
    return rows.map(([id, name]) => ({ id, name }));
  }

  /** A party's state and its packs, as JSON. The packs can be large and seldom change, so they lie apart. */
  party(id: string): [state: string, packs: string | null] | undefined {
    const sql = 'SELECT state, list FROM parties LEFT JOIN packs ON party = id WHERE id = ?';
    return this.rows<[string, string | null]>(sql, id)[0];
  }

  setParty(id: string, name: string, state: string, packs?: string): void {
    const sql =
      'INSERT INTO parties VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name, state = excluded.state';
    this.run(sql, id, name, state);
    if (packs !== undefined) this.run('INSERT OR REPLACE INTO packs VALUES (?, ?)', id, packs);
  }

  deleteParty(id: string): void {
    this.run('DELETE FROM parties WHERE id = ?', id);
  }

  updates(party: string, member: string): Uint8Array[] {
    const sql = 'SELECT bytes FROM updates WHERE party = ? AND member = ? ORDER BY rowid';
    return this.rows<[ArrayBuffer]>(sql, party, member).map(([bytes]) => new Uint8Array(bytes));
  }

  addUpdate(party: string, member: string, update: Uint8Array): void {
    this.run('INSERT INTO updates VALUES (?, ?, ?)', party, member, Buffer.from(update));
  }

  deleteUpdates(party: string, member: string): void {
    this.run('DELETE FROM updates WHERE party = ? AND member = ?', party, member);
  }

  receipt(...key: RequestKey): Receipt | undefined {
    const sql = 'SELECT reply, way_back FROM requests WHERE party = ? AND sender = ? AND id = ?';
    const [row] = this.rows<[string, string | null]>(sql, ...key);
    return row && { reply: row[0], wayBack: row[1] ?? undefined };
  }

  addReceipt(key: RequestKey, { reply, wayBack }: Receipt): void {
    this.run('INSERT INTO requests VALUES (?, ?, ?, ?, ?)', ...key, reply, wayBack ?? null);
    const old = `SELECT rowid FROM requests WHERE party = ? ORDER BY rowid DESC LIMIT -1 OFFSET ${REQUESTS_KEPT}`;
    this.run(`DELETE FROM requests WHERE rowid IN (${old})`, key[0]);
  }

  dropWayBack(...key: RequestKey): void {
    this.run('UPDATE requests SET way_back = NULL WHERE party = ? AND sender = ? AND id = ?', ...key);
  }

  close(): void {
    this.sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    this.sqlite.close();
    this.lock.exec('ROLLBACK');
    this.lock.close();
  }
}

/** Whether an error is SQLite's for a full disk, or for the limit on storage. */
export const isFull = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'SQLITE_FULL';
