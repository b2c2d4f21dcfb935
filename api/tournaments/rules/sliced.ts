/** A computation that yields now and then, so that its caller can let other work in between. */
export type Sliced<Result> = Generator<undefined, Result, undefined>;

export function inOneGo<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
