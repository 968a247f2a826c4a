import { isIP } from 'node:net';
import { parseArgs } from 'node:util';
import { anyOf, own } from '@/engine';
import { version } from '../../package.json';
import { applyCommand, movesIn } from './apply';
import { CommandError } from './CommandError';
import { convertCommand, WRITERS } from './convert';
import { arrivalAt } from './input';
import { serve } from './serve';
import { sheetCommand } from './sheet';
import { printable, type Terminal } from './terminal';

const DEFAULT_PORT = 4747;

const HELP = `Haversack, a character builder for fifth edition.

Usage:
  haversack [--port N]          Serve the builder on 127.0.0.1 (port ${DEFAULT_PORT}; 0 takes any free one)
  haversack host [--port N] [--listen ADDRESS] [--data DIR]
                                Serve it with live parties. --listen 0.0.0.0 opens it to the room
  haversack sheet FILE          Print a character's final numbers and problems
  haversack sheet FILE --json   The same, for a script
  haversack apply FILE MOVE...  Make each move, given as JSON, and print the character's file
  haversack convert FILE --to ${Object.keys(WRITERS).join('|')} [--out FILE] [--paper a4|letter]
                                Write the character in that format, to standard output by default
  haversack --help | --version

A FILE of - is standard input. A move is like '{"type":"damage","amount":14,"damageType":"fire"}'.

Exit status: 0 when done, 1 if a sheet breaks a rule or a move is refused, 2 if the file, a move or the command cannot be read.
`;

const OPTIONS = {
  port: { type: 'string' },
  listen: { type: 'string' },
  data: { type: 'string' },
  json: { type: 'boolean' },
  to: { type: 'string' },
  out: { type: 'string' },
  paper: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const misuse = (reason: string): CommandError => new CommandError(`${reason} See haversack --help.`);

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw misuse(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

function portFrom(port = String(DEFAULT_PORT)): number {
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw misuse(`--port takes a number from 0 to 65535, not "${port}".`);
  return Number(port);
}

async function dispatch(args: string[], terminal: Terminal): Promise<number> {
  const { values, positionals } = parse(args);
  const [command, file, ...extra] = positionals;
  const { input = () => process.stdin } = terminal;
  if (values.help || values.version) {
    terminal.out(values.help ? HELP : `${version}\n`);
    return 0;
  }
  if (command === 'host') {
    const { port, listen, data, ...others } = values;
    if (file !== undefined || Object.keys(others).length > 0)
      throw misuse('"host" takes only --port, --listen and --data.');
    if (listen !== undefined && listen !== 'localhost' && !isIP(listen))
      throw misuse(`--listen takes an IP address such as 0.0.0.0, not "${listen}".`);
    if (data === '') throw misuse('--data takes a folder.');
    const options = { port: portFrom(port), listen, data };
    return (await import('./host')).hostCommand(options, terminal);
  }
  if (values.listen !== undefined || values.data !== undefined) throw misuse('--listen and --data go with "host".');
  if (command === 'convert') {
    if (file === undefined || extra.length > 0) throw misuse('"convert" takes one file.');
    if (values.port !== undefined || values.json) throw misuse('"convert" takes only --to, --out and --paper.');
    const write = own(WRITERS, values.to?.toLowerCase() ?? '');
    if (!write) throw misuse(`"convert" needs --to, with ${anyOf(Object.keys(WRITERS))}.`);
    if (values.paper !== undefined && write !== WRITERS.pdf) throw misuse('--paper goes with "--to pdf".');
    const paper = values.paper?.toLowerCase() ?? 'letter';
    if (paper !== 'a4' && paper !== 'letter') throw misuse(`--paper takes a4 or letter, not "${values.paper}".`);
    return convertCommand(await arrivalAt(file, input), (character) => write(character, paper), values.out, terminal);
  }
  if (values.paper !== undefined) throw misuse('--paper goes with "convert".');
  if (values.to !== undefined || values.out !== undefined) throw misuse('--to and --out go with "convert".');
  if (command === 'sheet') {
    if (file === undefined || extra.length > 0) throw misuse('"sheet" takes one file.');
    if (values.port !== undefined) throw misuse('--port does not go with "sheet".');
    return sheetCommand((await arrivalAt(file, input)).character, values.json ?? false, terminal);
  }
  if (command === 'apply') {
    if (file === undefined || extra.length === 0) throw misuse('"apply" takes a file and at least one move.');
    if (values.port !== undefined || values.json) throw misuse('"apply" takes no options.');
    const moves = movesIn(extra);
    return applyCommand((await arrivalAt(file, input)).character, moves, terminal);
  }
  if (command !== undefined) throw misuse(`There is no command "${command}".`);
  if (values.json) throw misuse('--json goes with "sheet".');
  terminal.out(`Haversack is at ${await serve(portFrom(values.port))}\nPress Ctrl+C to stop.\n`);
  return 0;
}

/** Runs the command line, and gives its exit status. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  try {
    return await dispatch(args, terminal);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    terminal.error(`haversack: ${printable(error.message)}\n`);
    return 2;
  }
}
