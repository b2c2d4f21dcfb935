import { useEffect, useRef } from 'react';
import type { Client } from 'urql';
import { Link, useLocation } from 'wouter';
import { Refusal } from '../frame/notices.tsx';
import { callIn, useAction } from '../server/use-action.ts';
import { Countdown } from '../table/countdown.tsx';
import type { Game } from '../table/game.ts';
import { Invitation, toInvite } from '../table/invitation.tsx';
import { LeaveGame } from '../table/leave-button.tsx';

export const HOME = '/territory';

/** The time left, and the ways to bring others in and to get out. */
export function RoundBar({ game, partner }: { game: Game; partner: Client | undefined }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [, navigate] = useLocation();
  const { send, busy, refusal } = useAction();
  const isPlaying = game.me?.hasLeft === false;

  useEffect(() => {
    if (toInvite.get() === game.id) dialog.current?.showModal();
    toInvite.set(null);
  }, [game.id]);

  async function leave() {
    await partner?.mutation(LeaveGame, { input: callIn(game) });
    if (await send(LeaveGame, { input: callIn(game) })) navigate(HOME, { replace: true });
  }

  return (
    <header className="round-bar">
      <h1>Territory</h1>
      <Countdown deadline={game.deadline} />
      <div className="row">
        {game.code !== null && (
          <button className="invite" onClick={() => dialog.current?.showModal()}>
            Invite <span className="quiet">{game.code}</span>
          </button>
        )}
        {isPlaying ? (
          <button disabled={busy} onClick={() => void leave()}>
            Leave
          </button>
        ) : (
          <Link href={HOME} className="button">
            Menu
          </Link>
        )}
      </div>
      <Refusal sentence={refusal} />
      <dialog ref={dialog} aria-labelledby="invite-title">
        <div className="card">
          <h2 id="invite-title">Invite a friend</h2>
          {game.code !== null && <Invitation code={game.code} />}
          <p className="quiet">They can drop in at any time. The round runs on meanwhile.</p>
          <button onClick={() => dialog.current?.close()}>Back to the round</button>
        </div>
      </dialog>
    </header>
  );
}
