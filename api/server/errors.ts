import { GraphQLError, Kind } from 'graphql';
import type { Logger } from 'pino';
import { StoreFailure } from '../../db/store.ts';
import { type ErrorCode, Refusal } from '../games/refusal.ts';

function refusalFor(cause: unknown, log: Logger): Refusal {
  if (cause instanceof Refusal) return cause;
  log.error({ err: cause }, 'A call failed');
  return cause instanceof StoreFailure
    ? new Refusal('UNAVAILABLE', 'The database is not available; try again in a moment.')
    : new Refusal('INTERNAL', 'Something went wrong in the server; its log has the details.');
}

/** An error in the request itself, found before anything ran. Its message is the caller's to see. */
export function requestError(error: GraphQLError, code: ErrorCode = 'BAD_INPUT'): GraphQLError {
  const { message, source, positions } = error;
  return new GraphQLError(message, { source, positions, extensions: { code } });
}

/** A request that the server turns away itself, with no resolver involved. */
export const turnedAway = (code: ErrorCode, sentence: string) =>
  new GraphQLError(sentence, { extensions: { code } });

/** What a client is told of an error while running. Only a refusal's own words get through. */
export function maskedError(error: unknown, log: Logger): GraphQLError {
  const located = error instanceof GraphQLError ? error : undefined;
  // An error that points at a variable or an argument, and not at a field, is the caller's.
  if (located?.nodes?.some((node) => node.kind !== Kind.FIELD)) return requestError(located);
  const { code, message, details } = refusalFor(located?.originalError ?? error, log);
  return new GraphQLError(message, { path: located?.path, extensions: { code, ...details } });
}
