import { useEffect, useState } from 'react';
import { useMutation } from 'urql';
import { Redirect, useLocation } from 'wouter';
import { DeadEnd, Loading, Refusal } from '../frame/notices.tsx';
import { graphql } from '../server/graphql.ts';
import { token } from '../server/token.ts';
import { sentenceOf, useAction } from '../server/use-action.ts';
import { useWatched } from '../server/watched.ts';
import { NameForm } from './name-form.tsx';

const JoinByCode = graphql(`
  mutation JoinByCode($code: String!) {
    joinGame(input: { code: $code }) {
      game {
        id
      }
    }
  }
`);

export function JoinByLink({ code }: { code: string }) {
  const isNamed = useWatched(token) !== null;
  const [{ data, error }, join] = useMutation(JoinByCode);
  useEffect(() => {
    if (isNamed) void join({ code });
  }, [isNamed, code, join]);

  if (data) return <Redirect href={`/games/${data.joinGame.game.id}`} replace />;
  if (error) return <DeadEnd title="This table cannot be joined">{sentenceOf(error)}</DeadEnd>;
  if (isNamed) return <Loading />;
  return (
    <section className="card narrow">
      <h1>You are invited to a game</h1>
      <NameForm action="Join" />
    </section>
  );
}

export function CodeForm() {
  const [code, setCode] = useState('');
  const [, navigate] = useLocation();
  const { send, busy, refusal } = useAction();

  async function join() {
    // A whole invitation link, pasted here, ends in its code.
    const data = await send(JoinByCode, {
      code: code.split('/').findLast((part) => part.trim()) ?? code,
    });
    if (data) navigate(`/games/${data.joinGame.game.id}`);
  }

  return (
    <form
      className="code-form"
      onSubmit={(event) => {
        event.preventDefault();
        void join();
      }}
    >
      <div className="row">
        <input
          aria-label="Code"
          placeholder="Have a code?"
          value={code}
          onChange={(event) => {
            setCode(event.target.value);
          }}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          size={8}
          required
        />
        <button disabled={busy}>Join</button>
      </div>
      <Refusal sentence={refusal} />
    </form>
  );
}
