import { BadFunction, NotJson } from '../../engine/plugin/errors.ts';
import type { ProblemKind } from './problem.ts';

/** Ends the check of one game. `key` names the function at fault; the stack of `cause` has the line. */
export class Finding extends Error {
  constructor(
    readonly kind: ProblemKind,
    readonly key: string,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

/** What V8 says of a write to something frozen, as every state and view is outside `play`. */
const FROZEN = /read.only property|is not extensible|Cannot (delete|remove|redefine) property/;

/** `key` names the author's function that ran last. */
export function findingOf(thrown: unknown, key: string): Finding {
  if (thrown instanceof Finding) return thrown;
  if (thrown instanceof BadFunction) {
    const kind = thrown instanceof NotJson ? 'NOT_JSON' : 'BAD_RETURN';
    return new Finding(kind, thrown.key, thrown.message);
  }
  if (thrown instanceof TypeError && FROZEN.test(thrown.message) && !key.endsWith('.play')) {
    const advice = 'only play may do that, so work on a copy';
    return new Finding('STATE_CHANGED', key, `${key} changes what it is given; ${advice}.`, thrown);
  }
  return new Finding('EXCEPTION', key, `${key} threw ${String(thrown)}`, thrown);
}
