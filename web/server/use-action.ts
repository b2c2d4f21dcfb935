import { useRef, useState } from 'react';
import type { AnyVariables, Client, TypedDocumentNode } from 'urql';
import { connection } from './connection.ts';
import { codeOf, messageOf, RETRY_MS } from './errors.ts';
import { sleep } from './sleep.ts';

const RETRIES = 5;

/** `crypto.randomUUID` is missing on pages that are served over plain HTTP. */
export const newRequestId = () => crypto.getRandomValues(new BigUint64Array(2)).join('-');

/** What every action in a game sends. */
export const inputFor = ({ id }: { id: string }) => ({ gameId: id, requestId: newRequestId() });

/**
 * Sends mutations one at a time, so a double click acts once, and keeps the latest refusal. They
 * are the viewer's, unless another's client is given.
 */
export function useAction(asOther?: Client) {
  const sending = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);

  async function send<Data, Variables extends AnyVariables>(
    mutation: TypedDocumentNode<Data, Variables>,
    variables: Variables,
  ): Promise<Data | null> {
    if (sending.current) return null;
    sending.current = true;
    setBusy(true);
    // Not the one of this render, since the action before may have signed in.
    const client = asOther ?? connection.get().client;
    let result = await client.mutation(mutation, variables);
    for (let retry = 0; retry < RETRIES && codeOf(result.error) === 'UNAVAILABLE'; retry++) {
      await sleep(RETRY_MS);
      result = await client.mutation(mutation, variables);
    }
    const { data, error } = result;
    sending.current = false;
    setBusy(false);
    setRefusal(error ? messageOf(error) : null);
    return data ?? null;
  }

  return { send, busy, refusal };
}
