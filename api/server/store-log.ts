import type { Logger } from 'pino';
import type { FileEvent } from '../../db/sqlite/files/file-guard.ts';

/** Logs when an outage begins and ends, however many commits it fails. */
export function outageLog(log: Logger): (outage: Error | null) => void {
  let isDown = false;
  return (outage) => {
    if (outage && !isDown) log.error({ err: outage }, 'The database takes no writes');
    if (!outage && isDown) log.info('The database takes writes again');
    isDown = outage !== null;
  };
}

/** Logs the loss of SQLite's files, and when its log grows large and is small again. */
export function fileLog(log: Logger): (event: FileEvent) => void {
  let wasLarge = false;
  return (event) => {
    if (event.type === 'lost') {
      const advice = 'put the right file in place and restart the server';
      log.error({ reason: event.reason }, `The database was changed under the server; ${advice}`);
      return;
    }
    const { bytes, isLarge } = event;
    if (isLarge && !wasLarge) {
      const advice = 'end any long read or open transaction in another program, such as sqlite3';
      log.warn({ bytes }, `The database's write-ahead log keeps growing; ${advice}`);
    }
    if (wasLarge && !isLarge) log.info({ bytes }, "The database's write-ahead log has shrunk");
    wasLarge = isLarge;
  };
}
