import { useRef, useState } from 'react';
import { type AnyVariables, type CombinedError, type TypedDocumentNode, useClient } from 'urql';

/** The wait before trying again when the server is UNAVAILABLE. */
export const RETRY_MS = 1000;
const RETRIES = 5;

/** `crypto.randomUUID` is missing on pages that are served over plain HTTP. */
export const newRequestId = () => crypto.getRandomValues(new BigUint64Array(2)).join('-');

/** What every action in a game sends. */
export const callIn = ({ id }: { id: string }) => ({ gameId: id, requestId: newRequestId() });

export const sentenceOf = (error: CombinedError) =>
  error.graphQLErrors[0]?.message ?? 'The server could not be reached; try again.';

export const codeOf = (error: CombinedError | undefined) =>
  error?.graphQLErrors[0]?.extensions.code;

/** Sends mutations one at a time, so a double click acts once, and keeps the latest refusal. */
export function useAction() {
  const client = useClient();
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
    let result = await client.mutation(mutation, variables);
    for (let retry = 0; retry < RETRIES && codeOf(result.error) === 'UNAVAILABLE'; retry++) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      result = await client.mutation(mutation, variables);
    }
    const { data, error } = result;
    sending.current = false;
    setBusy(false);
    setRefusal(error ? sentenceOf(error) : null);
    return data ?? null;
  }

  return { send, busy, refusal };
}
