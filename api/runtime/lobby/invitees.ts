import type { Account } from '../../../db/store.ts';
import { quoted, Refusal } from '../../engine/refusal.ts';
import type { Directory } from '../core.ts';
import type { Caller } from '../game-call.ts';

/** Each once, however often it is named. */
export async function inviteesNamed(directory: Directory, host: Caller, names: readonly string[]) {
  const invitees = new Map<string, Account>();
  for (const name of names) {
    const account = await directory.byName(name);
    if (!account) {
      const advice = 'check the spelling, or send a guest the code';
      throw new Refusal(
        'NOT_FOUND',
        `No registered player or bot is called ${quoted(name)}; ${advice}.`,
      );
    }
    if (account.kind === 'HOUSE_BOT') {
      throw new Refusal('BAD_INPUT', `${quoted(name)} is a house bot; seat it with \`houseBots\`.`);
    }
    if (account.id === host.id) {
      throw new Refusal(
        'BAD_INPUT',
        'You cannot invite yourself; leave your name out of `invite`.',
      );
    }
    invitees.set(account.id, account);
  }
  return [...invitees.values()];
}

/** Those who have blocked the host, or have been deleted. */
export async function unwillingAmong<Invitee extends Pick<Account, 'id'>>(
  directory: Directory,
  host: Caller,
  invitees: readonly Invitee[],
): Promise<Invitee[]> {
  if (invitees.length === 0) return [];
  const ids = await directory.blockersOf(
    host.id,
    invitees.map(({ id }) => id),
  );
  return invitees.filter(({ id }) => ids.includes(id));
}

export const takesNoInvitations = ({ username }: Pick<Account, 'username'>) =>
  new Refusal('FORBIDDEN', `${quoted(username)} takes no invitations from you; play someone else.`);
