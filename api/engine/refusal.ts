/** Every reason that a call can fail, with the description that the API shows for it. */
export const errorCodes = {
  BAD_INPUT: 'The request or one of its values is malformed or out of range.',
  UNAUTHENTICATED:
    'The token is missing, wrong, expired or revoked, or the name and password do not match.',
  FORBIDDEN: 'The caller is signed in but may not do this, as when a spectator fires.',
  NOT_FOUND: 'No such game or code exists, as far as the caller may know.',
  NAME_TAKEN: 'An account already has this name, in some letter case.',
  SEAT_TAKEN: 'Someone has this seat, or it is kept for someone.',
  GAME_FULL: 'The table has no seat for the caller.',
  WRONG_MODE: 'This action belongs to another game mode.',
  WRONG_PHASE: 'It is too early or too late in the game for this action.',
  NOT_YOUR_TURN: 'The game waits for another player.',
  ILLEGAL_PLACEMENT: 'The fleet breaks a rule of placing.',
  ILLEGAL_MOVE: 'The rules do not allow this move in this position.',
  ALREADY_FIRED: 'This cell was fired at before. The turn is not lost.',
  LOCKED: 'The account has not unlocked this yet.',
  STALE_VERSION: 'The game is not at `expectedVersion` or `expectedTurn`.',
  REQUEST_ID_REUSED: 'The account has used this `requestId` with other input.',
  RATE_LIMITED:
    'Too many calls, or too much at once. `extensions.limit` gives the limit, and `extensions.retryAfter` the seconds to wait.',
  TOO_LARGE: 'The request is over a size limit. `extensions.limit` gives it.',
  UNAVAILABLE: 'The server cannot do this right now. Retry with the same `requestId`.',
  INTERNAL: 'A fault in the server. Its log has the details.',
} as const;

export type ErrorCode = keyof typeof errorCodes;

/** A "no" whose message is fit to show to the caller. Rules return it; the layers above throw it. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details?: Readonly<Record<string, number>>,
  ) {
    super(message);
  }
}

let numbers: Intl.NumberFormat | undefined;

const theLimit = (limit: number, what: string) =>
  `The limit is ${(numbers ??= new Intl.NumberFormat('en')).format(limit)} ${what}`;

/** Past a limit that waiting does not lift. `what` is counted, as it reads after the number. */
export const tooLarge = (limit: number, what: string, advice: string) =>
  new Refusal('TOO_LARGE', `${theLimit(limit, what)}; ${advice}.`, { limit });

/** `advice` is for a limit on what is held at once, which waiting alone may never lift. */
export function rateLimited(
  limit: number,
  what: string,
  retryAfter: number,
  advice = `try again in ${retryAfter} s`,
): Refusal {
  const sentence = `${theLimit(limit, what)}; ${advice}.`;
  return new Refusal('RATE_LIMITED', sentence, { limit, retryAfter });
}

export function orThrow<T>(result: T | Refusal): T {
  if (result instanceof Refusal) throw result;
  return result;
}

const QUOTED_LENGTH = 40;

/** Someone's text, with nothing left in it that a terminal would act on. */
export const inert = (text: string) =>
  text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd');

/** Makes a caller's text safe to repeat in a message. */
export function quoted(text: string): string {
  return `"${inert(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text)}"`;
}

export function withinRange(name: string, value: number, min: number, max: number) {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  return new Refusal('BAD_INPUT', `${name} must be from ${min} to ${max}, not ${value}.`);
}
