/** `SEED=7 RUNS=5000 npx vitest run test/fuzz` searches further. */
export const runs = (usual: number) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? usual),
});
