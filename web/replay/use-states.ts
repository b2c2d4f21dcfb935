import { useEffect, useRef, useState } from 'react';
import { useClient } from 'urql';
import { withGameFields } from '../modes/game-fields.ts';
import { type Game, StateFields } from '../play/game.ts';
import { graphql, RETRY_MS, sleep } from '../server/index.ts';

const StateAt = graphql(
  `
    query StateAt($id: ID!, $version: Int!) {
      game(id: $id) {
        state(atVersion: $version) {
          ...StateFields
        }
      }
    }
  `,
  [StateFields],
);

/** The positions fetched so far. It asks for one at a time, so scrubbing skips those in between. */
export function useStates(id: string, wanted: readonly number[]) {
  const client = useClient();
  const [states, setStates] = useState<ReadonlyMap<number, Game['state']>>(new Map());
  const isAsking = useRef(false);
  const version = wanted.find((each) => !states.has(each));

  useEffect(() => {
    if (version === undefined || isAsking.current) return;
    isAsking.current = true;
    void client.query(withGameFields(StateAt), { id, version }).then(async ({ data }) => {
      const state = data?.game?.state;
      if (!state) await sleep(RETRY_MS);
      isAsking.current = false;
      setStates((known) => (state ? new Map(known).set(version, state) : new Map(known)));
    });
  }, [client, id, states, version]);

  return states;
}
