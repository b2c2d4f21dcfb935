import { useRef, useState } from 'react';
import type { AnyVariables, Client, CombinedError, TypedDocumentNode } from 'urql';
import { connection } from './connection.ts';
import { codeOf, messageOf, RETRY_MS } from './errors.ts';
import { sleep } from './sleep.ts';

const RETRIES = 5;

/** `crypto.randomUUID` is missing on pages that are served over plain HTTP. */
export const newRequestId = () => crypto.getRandomValues(new BigUint64Array(2)).join('-');

/** The input of an action in a game: its own fields, the game's id and a new request id. */
export const inputFor = <const Fields extends object>({ id }: { id: string }, fields?: Fields) => ({
  input: { gameId: id, requestId: newRequestId(), ...(fields as Fields) },
});

/** Sends a mutation, and a few times more while the server is UNAVAILABLE. */
async function mutate<Data, Variables extends AnyVariables>(
  client: Client,
  mutation: TypedDocumentNode<Data, Variables>,
  variables: Variables,
) {
  let result = await client.mutation(mutation, variables);
  for (let retry = 0; retry < RETRIES && codeOf(result.error) === 'UNAVAILABLE'; retry++) {
    await sleep(RETRY_MS);
    result = await client.mutation(mutation, variables);
  }
  return result;
}

/**
 * Sends mutations one at a time, so a double click acts once, and keeps the latest refusal. They
 * are sent as the viewer, unless `asOther` is given.
 */
export function useAction(asOther?: Client) {
  const sending = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<CombinedError>();

  async function send<Data, Variables extends AnyVariables>(
    mutation: TypedDocumentNode<Data, Variables>,
    variables: Variables,
  ): Promise<Data | null> {
    if (sending.current) return null;
    sending.current = true;
    setBusy(true);
    // Read now, not at render: the previous action may have signed in and replaced the client.
    const client = asOther ?? connection.get().client;
    const result = await mutate(client, mutation, variables);
    sending.current = false;
    setBusy(false);
    setError(result.error);
    return result.data ?? null;
  }

  return { send, busy, refusal: error ? messageOf(error) : null, code: codeOf(error) };
}
