import { useEffect } from 'react';
import type { Client } from 'urql';
import { Countdown, GameMenu } from '../../../hud/index.ts';
import { gameToInvite, Invitation } from '../../../play/waiting/invitation.tsx';
import { Dialog, useFlag } from '../../../ui/index.ts';
import type { Game } from '../fragments.ts';

export function RoundBar({ game, partner }: { game: Game; partner: Client | undefined }) {
  const [isInviting, invite, close] = useFlag(gameToInvite.get() === game.id);
  useEffect(() => {
    gameToInvite.set(null);
  }, []);

  return (
    <header className="round-bar">
      <h1>Territory</h1>
      <Countdown deadline={game.deadline} />
      <div className="row">
        {game.code !== null && (
          <button className="invite" onClick={invite}>
            Invite <span className="quiet">{game.code}</span>
          </button>
        )}
        <GameMenu game={game} partner={partner} />
      </div>
      {isInviting && game.code !== null && (
        <Dialog title="Invite a friend" onClose={close}>
          <Invitation code={game.code} />
          <p className="quiet">They can drop in at any time. The round runs on meanwhile.</p>
          <button onClick={close}>Back to the round</button>
        </Dialog>
      )}
    </header>
  );
}
