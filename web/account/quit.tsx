import { useState } from 'react';
import { Link } from 'wouter';
import { Dialog } from '../frame/dialog.tsx';
import { account, connection, token } from '../server/connection.ts';
import { graphql } from '../server/graphql.ts';
import { useWatched } from '../server/watched.ts';

const SignOut = graphql(`
  mutation SignOut {
    signOut
  }
`);

const LONGEST_WAIT_MS = 2000;

/** This browser forgets the token even when the server cannot be told to. */
async function quit(): Promise<void> {
  const { client, bearer } = connection.get();
  await Promise.race([
    client.mutation(SignOut, {}),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);
  if (token.get() === bearer) token.set(null);
}

/** Signs out. A guest cannot come back, and so is asked first. */
export function QuitButton() {
  const me = useWatched(account);
  const isNamed = useWatched(token) !== null;
  const [isAsking, setAsking] = useState(false);
  const stay = () => {
    setAsking(false);
  };
  const go = () => {
    setAsking(false);
    void quit();
  };
  const ask = () => {
    setAsking(true);
  };
  if (!isNamed) return null;
  return (
    <>
      <button className="grow" onClick={me?.kind === 'REGISTERED' ? go : ask}>
        Quit
      </button>
      {isAsking && (
        <Dialog title="Quit for good?" onClose={stay}>
          <p className="quiet">
            A guest cannot sign in again. <Link href="/register">Register</Link> first to keep your
            games and unlocks.
          </p>
          <div className="row">
            <button className="primary grow" onClick={stay}>
              Stay
            </button>
            <button className="grow" onClick={go}>
              Quit anyway
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
