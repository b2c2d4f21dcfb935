import { GraphQLError, Kind } from 'graphql';
import type { Logger } from 'pino';
import { StoreFailure } from '../../../db/errors.ts';
import { inert, Refusal } from '../../engine/refusal.ts';

const LONGEST_MESSAGE = 500;

/** A field that is asked for many times has a location for each. */
const MOST_LOCATIONS = 2;

function refusalFor(cause: unknown, log: Logger): Refusal {
  if (cause instanceof Refusal) return cause;
  log.error({ err: cause }, 'A call failed');
  return cause instanceof StoreFailure
    ? new Refusal('UNAVAILABLE', 'The database is not available; try again in a moment.')
    : new Refusal('INTERNAL', 'Something went wrong in the server; its log has the details.');
}

class RequestError extends GraphQLError {}

/** graphql-js quotes a value that it cannot use, whole, and with any password in it. */
function withoutPassword(message: string): string {
  const variable = /^Variable "\S+" got invalid value/.exec(message)?.[0];
  if (!variable || !/password/i.test(message)) return message;
  const where = / at "[\w.]+"(?=; )/.exec(message)?.[0] ?? '';
  const why = /; (Field "\w+" .*|String cannot represent a non string value)/.exec(message)?.[0];
  return `${variable} …${where}${why ?? '.'}`;
}

function unquoted(message: string): string {
  const safe = inert(withoutPassword(message));
  const half = LONGEST_MESSAGE / 2;
  return safe.length > LONGEST_MESSAGE ? `${safe.slice(0, half)}…${safe.slice(-half)}` : safe;
}

/** From the tokens, as graphql-jit's are, since a cached document no longer has its text. */
function locatedAs(original: GraphQLError | undefined, error: GraphQLError): GraphQLError {
  const places =
    original?.nodes?.flatMap(({ loc }) => loc?.startToken ?? []) ?? original?.locations;
  const locations = places?.slice(0, MOST_LOCATIONS).map(({ line, column }) => ({ line, column }));
  return Object.assign(error, { locations });
}

/** An error in the request itself, found before anything ran. Its message is the caller's to see. */
export const requestError = (error: GraphQLError): GraphQLError =>
  locatedAs(
    error,
    new RequestError(unquoted(error.message), { extensions: { code: 'BAD_INPUT' } }),
  );

/** What a client is told of an error. Only a refusal's own words get through, or the request's. */
export function maskedError(error: unknown, log: Logger): GraphQLError {
  if (error instanceof RequestError) return error;
  const located = error instanceof GraphQLError ? error : undefined;
  // An error that points at a variable or an argument, and not at a field, is the caller's.
  if (located?.nodes?.some((node) => node.kind !== Kind.FIELD)) return requestError(located);
  const { code, message, details } = refusalFor(located?.originalError ?? error, log);
  const extensions = { code, ...details };
  return locatedAs(located, new GraphQLError(message, { path: located?.path, extensions }));
}
