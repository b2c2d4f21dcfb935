import { useEffect, useState } from 'react';
import { type AnyVariables, type CombinedError, type TypedDocumentNode, useClient } from 'urql';
import { codeOf, RETRY_MS } from './errors.ts';

interface Live<Data> {
  readonly data?: Data;
  readonly error?: CombinedError;
}

/**
 * The latest value of a subscription that sends all of it each time. While the server is away or
 * UNAVAILABLE, that value stays and the subscription is tried again.
 */
export function useLive<Data, Variables extends AnyVariables>(
  subscription: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Live<Data> {
  const client = useClient();
  const [live, setLive] = useState<Live<Data>>({});
  const [attempt, setAttempt] = useState(0);
  const asked = JSON.stringify(variables);

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    const updates = client
      .subscription(subscription, JSON.parse(asked) as Variables)
      .subscribe(({ data, error }) => {
        if (data) setLive({ data });
        else if (error?.networkError || codeOf(error) === 'UNAVAILABLE') {
          if (!error?.networkError) setLive((known) => (known.data ? known : { error }));
          retry = setTimeout(setAttempt, RETRY_MS, attempt + 1);
        } else if (error) setLive({ error });
      });
    return () => {
      clearTimeout(retry);
      updates.unsubscribe();
    };
  }, [asked, attempt, client, subscription]);

  return live;
}
