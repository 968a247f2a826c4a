import ts from 'typescript';
import { expect, test } from 'vitest';
import released from '../fixtures/exports.json';

// Names need only be followed to their declarations, so no built-in or global types are read.
const program = ts.createProgram(Object.keys(released), {
  noLib: true,
  types: [],
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  paths: { '@/*': ['./src/*'] },
  baseUrl: '.',
});
const checker = program.getTypeChecker();

function typesOf(file: string): string[] {
  const original = (name: ts.Symbol) => (name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name);
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!)
    .flatMap((one) => (original(one).flags & ts.SymbolFlags.Type ? one.name : []));
}

test.each(Object.entries(released))('%s still exports every name that a release did', async (file, names) => {
  const [values, types] = [await import(/* @vite-ignore */ `../../${file}`), typesOf(file)];
  expect(names.values.filter((name) => values[name] === undefined)).toEqual([]);
  expect(names.types.filter((name) => !types.includes(name))).toEqual([]);
});

test('the released names cover every entry point of the API pages', async () => {
  const { typedocOptions } = await import('../../package.json');
  expect(Object.keys(released).sort()).toEqual(typedocOptions.entryPoints.toSorted());
});
