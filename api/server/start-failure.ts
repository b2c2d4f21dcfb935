import { isDatabaseError } from '../../db/errors.ts';
import { namesServer, withoutPassword } from '../../db/urls.ts';
import { inert } from '../engine/refusal.ts';

/** Why the server cannot start, in one line for whoever started it. */
export class StartFailure extends Error {}

/** `flag` is what the names of the port's and the host's flags begin with. */
export function cannotListen(
  error: unknown,
  { host, port, flag }: { host: string; port: number; flag: string },
) {
  const { code, message } = error as NodeJS.ErrnoException;
  const advice = `choose another with --${flag}port`;
  if (code === 'EADDRINUSE')
    return new StartFailure(`Port ${port} is in use on ${host}; ${advice}.`);
  if (code === 'EACCES') return new StartFailure(`This user may not use port ${port}; ${advice}.`);
  return new StartFailure(`Cannot listen on ${host} (${code ?? message}); check --${flag}host.`);
}

/** The advice that a failure carries, if any. */
export const adviceIn = (error: Error) =>
  'advice' in error && typeof error.advice === 'string' ? error.advice : undefined;

export function cannotOpen(error: unknown, database: string) {
  const isSystems = error instanceof Error && ('syscall' in error || error instanceof TypeError);
  if (!isDatabaseError(error) && !isSystems) return error;
  const [name, usualAdvice] = namesServer(database)
    ? [withoutPassword(database), 'check --database, and that PostgreSQL runs']
    : [database, 'choose a file that can be written with --database'];
  const advice = adviceIn(error) ?? usualAdvice;
  return new StartFailure(inert(`Cannot use the database ${name} (${error.message}); ${advice}.`));
}

export function cannotUseRedis(error: Error, url: string) {
  const advice = adviceIn(error) ?? 'check --redis, and that Redis runs';
  const name = withoutPassword(url);
  return new StartFailure(inert(`Cannot use Redis ${name} (${error.message}); ${advice}.`));
}
