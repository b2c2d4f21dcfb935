/** One of the author's functions has done what it must not. `key` names it, as `moves.drop.play`. */
export class BadFunction extends Error {
  constructor(
    readonly key: string,
    problem: string,
  ) {
    super(`${key} ${problem}.`);
  }
}

export function badReturn(key: string, returned: unknown, wanted: string): BadFunction {
  const shown = (JSON.stringify(returned) as string | undefined)?.slice(0, 80) ?? 'nothing';
  return new BadFunction(key, `returned ${shown}; it must return ${wanted}`);
}

/** It has made a value that would not come back the same from the database. */
export class NotJson extends BadFunction {}
