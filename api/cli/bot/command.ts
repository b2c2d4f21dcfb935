import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../../engine/refusal.ts';
import { Failure } from '../failure.ts';
import { flag, gamesFlag, LEVELS, modeFlag, notEmpty, oneOf } from '../flags.ts';
import { interruption } from '../interruption.ts';
import { ApiClient } from './client.ts';
import { type BotOptions, Matchmaking } from './matchmaking.ts';

const GUEST = `mutation ($username: String!) {
  signInAsGuest(input: { username: $username }) { token }
}`;

/** How long it tries to leave its tables, on a connection that may be down. */
const LEAVING_MS = 2000;

/** Takes a server's address or its API's, by either protocol. */
function apiAddress(typed: string): URL {
  const text = typed.trim();
  const whole = text.includes('://') ? text.replace(/^ws/i, 'http') : `http://${text}`;
  const url = URL.canParse(whole) ? new URL(whole) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InvalidArgumentError('Give an address such as http://127.0.0.1:4000.');
  }
  url.pathname = url.pathname.replace(/(\/graphql)?\/?$/, '/graphql');
  url.hash = '';
  return url;
}

const levelFlag = (flags: string, description: string) =>
  new Option(flags, `${description}: easy, medium or hard`).argParser(oneOf(LEVELS));

export const botCommand = () =>
  new Command('bot')
    .description("play a house bot's strategy on any server, through its public API")
    .addOption(flag('--url <URL>', "the server's address", apiAddress).makeOptionMandatory())
    .addOption(modeFlag())
    .addOption(levelFlag('--level <LEVEL>', 'how well to play').makeOptionMandatory())
    .addOption(flag('--token <T>', 'the account to play as; a new guest if left out', notEmpty))
    .addOption(gamesFlag('how many games to finish; it plays until stopped if left out'))
    .addOption(levelFlag('--against <LEVEL>', 'challenge a house bot in place of quick play'))
    .action(runBot);

async function guestToken({ url, level }: BotOptions): Promise<string> {
  const client = new ApiClient(url);
  const username = `${level.charAt(0)}${level.slice(1).toLowerCase()} guest ${randomInt(1000, 10_000)}`;
  const { token } = await client.ask<{ token: string }>(GUEST, { username });
  await client.close();
  console.log(`Signed in as ${username}, whose games are not rated.`);
  return token;
}

async function runBot(flags: BotOptions & { token?: string }, command: Command): Promise<void> {
  try {
    const client = new ApiClient(flags.url, flags.token ?? (await guestToken(flags)));
    const matchmaking = new Matchmaking(client, flags);
    const exitCode = await Promise.race([matchmaking.play().then(() => 0), interruption()]);
    // An account can come back to its games. A guest's token is lost with this process.
    await Promise.race([matchmaking.leave(flags.token === undefined), sleep(LEAVING_MS)]);
    process.exit(exitCode);
  } catch (fault) {
    if (fault instanceof Failure || fault instanceof Refusal)
      command.error(`error: ${fault.message}`);
    throw fault;
  }
}
