import type { Client } from 'urql';
import { Link } from 'wouter';
import { LeaveGame } from '../play/seating.ts';
import { account, connection, graphql, inputFor, sleep, token } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { Confirm, useFlag } from '../ui/index.ts';

const SignOut = graphql(`
  mutation SignOut {
    signOut
  }
`);

const Unfinished = graphql(`
  query Unfinished {
    me {
      kind
      running: games(status: STARTED, first: 100) {
        edges {
          node {
            id
          }
        }
      }
    }
  }
`);

const LONGEST_WAIT_MS = 3000;

/**
 * Signing out leaves the waiting tables. A guest resigns its games too, so that nobody waits for a
 * player who cannot come back.
 */
async function signOut(client: Client): Promise<void> {
  const me = (await client.query(Unfinished, {})).data?.me;
  const tables = me?.kind === 'GUEST' ? me.running.edges : [];
  await Promise.all(tables.map(({ node }) => client.mutation(LeaveGame, inputFor(node))));
  await client.mutation(SignOut, {});
}

/** This browser forgets the token even when the server cannot be told to. */
export async function quit(): Promise<void> {
  const { client, bearer } = connection.get();
  if (bearer === null) return;
  await Promise.race([signOut(client), sleep(LONGEST_WAIT_MS)]);
  if (token.get() === bearer) token.set(null);
}

/** Signs out. A guest cannot come back, and so is asked first. */
export function QuitButton() {
  const me = useObservable(account);
  const isSignedIn = useObservable(token) !== null;
  const [isAsking, ask, stay] = useFlag();
  const go = () => {
    stay();
    void quit();
  };
  if (!isSignedIn) return null;
  return (
    <>
      <button className="grow" onClick={me?.kind === 'REGISTERED' ? go : ask}>
        Quit
      </button>
      {isAsking && (
        <Confirm
          title="Quit for good?"
          cancel="Stay"
          confirm="Quit anyway"
          onCancel={stay}
          onConfirm={go}
        >
          <p className="quiet">
            A guest cannot sign in again, so this resigns any game that you are in.{' '}
            <Link href="/register">Register</Link> first to keep your games, unlocks and bots.
          </p>
        </Confirm>
      )}
    </>
  );
}
