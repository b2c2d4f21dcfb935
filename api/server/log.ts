import { writeSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { type DestinationStream, type LevelWithSilent, type Logger, pino } from 'pino';
import { StoreFailure } from '../../db/errors.ts';

export const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;

/** An outage fails every call alike, and one line in this time is enough. */
const REPEAT_MS = 10_000;

/** Tokens, their hashes and seeds all look like this. */
const SECRET = /[0-9a-f]{64}/gi;

/** No stack, and no wrapper of Drizzle's, which quotes the SQL and its parameters. */
function described(thrown: unknown): { type: string; message: string; in?: string; at?: unknown } {
  if (!(thrown instanceof Error)) return { type: typeof thrown, message: '' };
  if ('query' in thrown && 'params' in thrown) return described(thrown.cause);
  const message = thrown.message.replace(SECRET, '…').slice(0, 500);
  // A plug-in's fault has its author's file and line.
  if ('place' in thrown) return { type: thrown.constructor.name, message, at: thrown.place };
  const frames = thrown.stack?.slice(thrown.stack.indexOf(thrown.message) + thrown.message.length);
  const where = /^ {4}at (?:async )?([\w.#$]+) \(/m.exec(frames ?? '')?.[1];
  return { type: thrown.constructor.name, message, in: where };
}

/** A full disk or a closed pipe loses the line, and must not stop the server. */
const standardError: DestinationStream = {
  write(line) {
    try {
      writeSync(2, line);
    } catch {
      // There is nowhere left to say so.
    }
  },
};

/** JSON lines. */
export function createLog(level: LevelWithSilent, stream = standardError): Logger {
  const recent = new LRUCache<string, true>({ max: 1000, ttl: REPEAT_MS });
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: described },
      hooks: {
        logMethod(args, method) {
          const { err, gameId } = args[0] as { err?: unknown; gameId?: string };
          if (err instanceof Error) {
            const key = [args[1], err.message, err instanceof StoreFailure ? '' : gameId].join();
            if (recent.has(key)) return;
            recent.set(key, true);
          }
          method.apply(this, args);
        },
      },
    },
    stream,
  );
}
