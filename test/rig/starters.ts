// The example bots, run as their users run them.
import { spawnSync } from 'node:child_process';
import { program } from './server.ts';

export const python = process.env.WARDROOM_TEST_PYTHON ?? 'python3';
export const hasGql =
  spawnSync(python, ['-c', 'from gql import GraphQLRequest; import websockets']).status === 0;
export const NO_GQL = 'no gql 4 in python3 or WARDROOM_TEST_PYTHON';

export const commandOf = (file) =>
  file.endsWith('.py') ? [python, file] : [process.execPath, '--import', 'tsx', file];

export function runStarter(file, url, token, ...args) {
  const [command, ...before] = commandOf(file);
  const env = { WARDROOM_URL: url, WARDROOM_TOKEN: token };
  return program(command, [...before, ...args], { env });
}
