import { eventRow, receiptRow } from '../../rows.ts';
import type { Connection } from '../connection.ts';
import { rowWriter } from '../writer/statements.ts';
import type { Entry } from './table.ts';

/** Returns a function that writes an entry's events and its receipt into their tables. */
export function entryWriter(db: Connection): (entry: Entry) => void {
  // The move has been answered, so a stray row at its version must give way to it.
  const [writeEvent, writeReceipt] = [rowWriter(db, 'replacedEvents'), rowWriter(db, 'receipts')];
  return ({ gameId, afterVersion, events, request }) => {
    for (const event of events) writeEvent(eventRow(gameId, event, request?.requestId ?? null));
    if (request) writeReceipt(receiptRow(request, gameId, afterVersion, events.length));
  };
}
