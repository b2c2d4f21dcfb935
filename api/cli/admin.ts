import { Command } from 'commander';
import type { Account } from '../../db/store.ts';
import { inert } from '../engine/refusal.ts';
import { apiAddress } from './api-address.ts';
import { Failure } from './failure.ts';
import { flag, notEmpty } from './flags.ts';

interface Flags {
  readonly url: URL;
  readonly adminToken: string;
}

/** Rewriting a name in very many games takes a while. */
const ANSWER_MS = 5 * 60_000;

const NAME = "a name, or an account's id";

/** Over HTTP and only once, since a second try could meet another account of the same name. */
async function call<Field>(
  { url, adminToken }: Flags,
  [field, inputType, selection]: readonly [string, string, string],
  input: object,
): Promise<Field> {
  const query = `mutation ($input: ${inputType}!) { answer: ${field}(input: $input) ${selection} }`;
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables: { input: { ...input, adminToken } } }),
    // The secret goes only to the address that was given.
    redirect: 'manual',
    signal: AbortSignal.timeout(ANSWER_MS),
  }).catch((error: unknown) => {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new Failure(`No answer from ${url.origin} (${message}); check --url.`);
  });
  const result = (await response.json().catch(() => null)) as {
    data?: { answer?: Field } | null;
    errors?: { message?: string }[];
  } | null;
  if (result?.data?.answer !== undefined) return result.data.answer;
  const unknown = `${url.origin} answered HTTP ${response.status}, and not as Wardroom; check --url.`;
  const message = result?.errors?.[0]?.message ?? unknown;
  // A server of an earlier release quotes the input that it does not know.
  throw new Failure(message.replaceAll(adminToken, '…'));
}

/** An action whose result is printed. */
const printing = (work: (flags: Flags, ...args: string[]) => Promise<string>) =>
  async function (this: Command): Promise<void> {
    try {
      console.log(inert(await work(this.optsWithGlobals<Flags>(), ...this.args)));
    } catch (fault) {
      if (fault instanceof Failure) this.error(inert(`error: ${fault.message}`));
      throw fault;
    }
  };

async function resetPassword(flags: Flags, account: string) {
  const reset = await call<{ code: string; expiresAt: string; account: Account }>(
    flags,
    ['adminResetPassword', 'AdminAccountInput', '{ code expiresAt account { username } }'],
    { account },
  );
  const use = `${reset.account.username} can enter this code on the sign-in page`;
  console.error(inert(`${use}, once, until ${reset.expiresAt}:`));
  return reset.code;
}

async function rename(flags: Flags, account: string, newName: string) {
  const mutation = ['adminRename', 'AdminRenameInput', '{ username }'] as const;
  const { username } = await call<Account>(flags, mutation, { account, newName });
  return `Renamed ${account} to ${username}.`;
}

async function remove(flags: Flags, account: string) {
  const mutation = ['adminRemove', 'AdminAccountInput', '{ username }'] as const;
  const removed = await call<Account[]>(flags, mutation, { account });
  return `Removed ${removed.map(({ username }) => username).join(', ')}.`;
}

async function abort(flags: Flags, game: string) {
  return `Aborted ${await call<string>(flags, ['adminAbort', 'AdminGameInput', ''], { game })}.`;
}

export function adminCommand(): Command {
  const admin = new Command('admin')
    .description('look after the accounts and games of a running server')
    .addOption(flag('--url <URL>', "the server's address", apiAddress).makeOptionMandatory())
    .addOption(
      flag('--admin-token <SECRET>', "the server's --admin-token", notEmpty).makeOptionMandatory(),
    )
    .configureHelp({ showGlobalOptions: true });
  admin
    .command('reset-password')
    .description('print a code with which someone can set a new password')
    .argument('<NAME>', NAME)
    .action(printing(resetPassword));
  admin
    .command('rename')
    .description('rename an account, in all of its games too')
    .argument('<NAME>', NAME)
    .argument('<NEW>', 'the new name')
    .action(printing(rename));
  admin
    .command('remove')
    .description('delete an account and its bots, for good')
    .argument('<NAME>', NAME)
    .action(printing(remove));
  admin
    .command('abort')
    .description('end a game with no winner')
    .argument('<GAME>', "the game's id or join code")
    .action(printing(abort));
  return admin;
}
