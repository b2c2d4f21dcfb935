import { useState } from 'react';
import { useClient } from 'urql';
import { useLocation } from 'wouter';
import { Refusal } from '../frame/notices.tsx';
import { useAction } from '../server/use-action.ts';
import { asksFirst, JoinByCode, TableByCode } from './by-code.ts';

export function CodeForm() {
  const client = useClient();
  const [typed, setTyped] = useState('');
  const [, navigate] = useLocation();
  const { send, busy, refusal } = useAction();

  async function join() {
    // A whole invitation link, pasted here, ends in its code.
    const code = typed.split('/').findLast((part) => part.trim()) ?? typed;
    const game = (await client.query(TableByCode, { code })).data?.gameByCode;
    if (game && asksFirst(game)) {
      navigate(`/join/${encodeURIComponent(code.trim())}`);
      return;
    }
    const data = await send(JoinByCode, { code });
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
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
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
