import type { Client } from 'urql';
import { Link } from 'wouter';
import { LeaveGame } from '../play/seating.ts';
import {
  account,
  connection,
  graphql,
  inputFor,
  isOffline,
  sleep,
  token,
} from '../server/index.ts';
import { useObservable } from '../state.ts';
import { Confirm, Dialog, useFlag } from '../ui/index.ts';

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
async function signOut(client: Client): Promise<boolean> {
  const answer = await Promise.race([client.query(Unfinished, {}), sleep(LONGEST_WAIT_MS)]);
  if (!answer?.data) return false;
  const { me } = answer.data;
  const tables = me?.kind === 'GUEST' ? me.running.edges : [];
  const left = await Promise.all(
    tables.map(({ node }) => client.mutation(LeaveGame, inputFor(node))),
  );
  if (left.some(({ error }) => error?.networkError)) return false;
  return !(await client.mutation(SignOut, {})).error;
}

/** The token is kept until the server has revoked it: without it, nobody could. */
export async function quit(): Promise<void> {
  const { client, bearer } = connection.get();
  if (bearer === null || isOffline.get()) return;
  if ((await signOut(client)) && token.get() === bearer) token.set(null);
}

/** Signs out. A guest cannot come back, and so is asked first. */
export function QuitButton() {
  const me = useObservable(account);
  const isSignedIn = useObservable(token) !== null;
  const [isAsking, ask, stay] = useFlag();
  const [hasFailed, fail, closeFailure] = useFlag();
  async function leave() {
    stay();
    await quit();
    if (token.get() !== null) fail();
  }
  const go = () => void leave();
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
      {hasFailed && (
        <Dialog title="You are still signed in" onClose={closeFailure}>
          <p className="quiet">The server could not be reached. Quit again when it is back.</p>
          <button onClick={closeFailure}>Close</button>
        </Dialog>
      )}
    </>
  );
}
