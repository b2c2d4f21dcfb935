import { useRef } from 'react';
import { useLocation } from 'wouter';
import { Refusal } from '../frame/notices.tsx';
import { graphql } from '../server/graphql.ts';
import { callIn, useAction } from '../server/use-action.ts';
import type { Game } from './game.ts';

export const LeaveGame = graphql(`
  mutation LeaveGame($input: GameInput!) {
    leaveGame(input: $input) {
      __typename
    }
  }
`);

/** Leaves a waiting table at once. Leaving a running game loses it, so that asks first. */
export function LeaveButton({ game }: { game: Game }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [, navigate] = useLocation();
  const { send, busy, refusal } = useAction();
  const isRunning = game.status === 'STARTED';
  const playsOn = game.players.filter(({ hasLeft }) => !hasLeft).length > 2;

  async function leave() {
    dialog.current?.close();
    // If the game has started meanwhile, this is refused and does not resign it.
    const expectedVersion = isRunning ? null : game.version;
    const input = { ...callIn(game), expectedVersion };
    if ((await send(LeaveGame, { input })) && !isRunning) navigate('/', { replace: true });
  }

  return (
    <div className="leave">
      <Refusal sentence={refusal} />
      <button
        disabled={busy}
        onClick={() => {
          if (isRunning) dialog.current?.showModal();
          else void leave();
        }}
      >
        {isRunning ? 'Resign' : 'Leave'}
      </button>
      <dialog ref={dialog} aria-labelledby="resign-title">
        <form method="dialog" className="card">
          <h2 id="resign-title">Resign this game?</h2>
          <p className="quiet">
            {playsOn ? 'The others play on without you.' : 'Your opponent wins.'} The clock runs on
            while you decide.
          </p>
          <div className="row">
            <button className="primary grow">Keep playing</button>
            <button className="grow" type="button" onClick={() => void leave()}>
              Yes, resign
            </button>
          </div>
        </form>
      </dialog>
    </div>
  );
}
