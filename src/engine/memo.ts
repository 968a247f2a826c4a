/** Remembers a pure function's result for as long as its argument lives. Characters and entries never mutate. */
export function memo<A extends object, R>(compute: (argument: A) => R): (argument: A) => R {
  const results = new WeakMap<A, R>();
  return (argument) => {
    let result = results.get(argument);
    if (result === undefined) results.set(argument, (result = compute(argument)));
    return result;
  };
}

/** `memo` for a function of two objects. */
export function memo2<A extends object, B extends object, R>(compute: (a: A, b: B) => R): (a: A, b: B) => R {
  const bySecond = memo((b: B) => memo((a: A) => compute(a, b)));
  // The second argument is nearly always the same rulebook.
  let last: { b: B; byFirst: (a: A) => R } | undefined;
  return (a, b) => {
    if (last?.b !== b) last = { b, byFirst: bySecond(b) };
    return last.byFirst(a);
  };
}

/**
 * Remembers only the results that were last asked for. It suits what is mostly tried and thrown away: a result under
 * `memo` outlives its argument until the next full collection, and thousands of those stall the page.
 */
export function memoLatest<A extends unknown[], R>(
  count: number,
  compute: (...given: A) => R,
  isSame = (one: A, other: A): boolean => one.every((value, index) => value === other[index]),
): (...given: A) => R {
  const latest: { given: A; result: R }[] = [];
  return (...given) => {
    const at = latest.findIndex((one) => isSame(one.given, given));
    const entry = latest[at] ?? { given, result: compute(...given) };
    if (at > 0) latest.splice(at, 1);
    if (at !== 0 && latest.unshift(entry) > count) latest.pop();
    return entry.result;
  };
}
