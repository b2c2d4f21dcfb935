// Each database's driver sorts its own errors into these, and nothing above it looks further.

/** The database did not do what was asked, and may later. The message is never for a client. */
export class StoreFailure extends Error {}

/** Someone else changed the rows first. Nothing was stored. */
export class CommitConflict extends StoreFailure {}

/** Whether the database itself is in trouble, and not one statement. */
export const isOutage = (error: unknown): error is StoreFailure =>
  error instanceof StoreFailure && !(error instanceof CommitConflict);

/** A bad value or a broken constraint, which trying again would not mend. */
export class BadRows extends Error {}

export class DuplicateKey extends BadRows {}

/** A database that is left as it was found, and what to do about it. */
export class UnfitDatabase extends Error {
  constructor(
    reason: string,
    readonly advice: string,
  ) {
    super(reason);
  }
}

export const fromNewerRelease = (
  advice = 'upgrade Wardroom, or restore a backup made by this release',
) => new UnfitDatabase('a newer release has written it', advice);

/** Whether a command can pass this on to its operator as what the database said. */
export const isDatabaseError = (error: unknown): error is Error =>
  error instanceof StoreFailure || error instanceof BadRows || error instanceof UnfitDatabase;
