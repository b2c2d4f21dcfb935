import { httpClient, socketClient } from '../../rig/clients.ts';
import { player } from '../../rig/operations.ts';

export const PASSWORD = 'difference engine';
export const ADMIN_TOKEN = 'a secret of the operator';

export const ME = '{ me { id username kind } }';

const SESSION = '{ token account { id username } }';

const MUTATIONS = {
  changePassword: ['ChangePasswordInput', SESSION],
  resetPassword: ['ResetPasswordInput', SESSION],
  deleteAccount: ['DeleteAccountInput', ''],
  blockAccount: ['AccountInput', '{ username }'],
  unblockAccount: ['AccountInput', '{ username }'],
  adminResetPassword: ['AdminAccountInput', '{ code }'],
  adminRename: ['AdminRenameInput', '{ username }'],
  adminRemove: ['AdminAccountInput', '{ username }'],
  adminAbort: ['AdminGameInput', ''],
};

/** A player that also has the mutations for looking after accounts. */
export function at({ url }, token, connect = httpClient) {
  const client = player(connect(url, token));
  for (const [name, [type, fields]] of Object.entries(MUTATIONS)) {
    const secret = name.startsWith('admin') && { adminToken: ADMIN_TOKEN };
    const query = `mutation ($input: ${type}!) { ${name}(input: $input) ${fields} }`;
    client[name] = (input) => client.ask(query, { input: { ...secret, ...input } });
  }
  return client;
}

const signedIn = (node, { token, account }) => ({ ...at(node, token), id: account.id });

export const registered = async (node, username) =>
  signedIn(node, await at(node).register({ username, password: PASSWORD }));

export const botOf = async (node, owner, username) =>
  signedIn(node, await owner.createBot({ username }));

/** The codes that a socket, opened now with this token, has closed with. */
export async function socketClosings({ url }, { token }) {
  const socket = socketClient(url, token);
  await socket.ask(ME);
  return () => socket.closings;
}
