import type { Account } from '../../db/store.ts';
import { quoted, Refusal } from '../engine/refusal.ts';
import type { Accounts } from './accounts.ts';

interface DeleteCall {
  readonly password?: string | null | undefined;
  readonly bot?: string | null | undefined;
}

/** The account that a caller asks to delete, if they may. */
export async function accountToDelete(
  accounts: Accounts,
  caller: Account,
  { password, bot }: DeleteCall,
  address: string,
): Promise<Account> {
  if (caller.kind === 'BOT') {
    throw new Refusal('FORBIDDEN', "A bot cannot delete accounts; use its owner's token.");
  }
  const target = bot == null ? caller : await accounts.find({ username: bot });
  if (bot != null && target.ownerId !== caller.id) {
    throw new Refusal('FORBIDDEN', `${quoted(bot)} is no bot of yours; check the name.`);
  }
  if (caller.kind !== 'REGISTERED') return target;
  if (password != null) await accounts.credentials.confirm(caller, password, address);
  else if (bot == null) {
    throw new Refusal('BAD_INPUT', 'Deleting a registered account needs its `password`.');
  }
  return target;
}
