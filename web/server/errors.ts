import type { CombinedError } from 'urql';

/** The wait before trying again when the server is UNAVAILABLE. */
export const RETRY_MS = 1000;

export const messageOf = (error: CombinedError) =>
  error.graphQLErrors[0]?.message ?? 'The server could not be reached; try again.';

export const codeOf = (error: CombinedError | undefined) =>
  error?.graphQLErrors[0]?.extensions.code;
