import { useEffect, useState } from 'react';
import type { Client } from 'urql';
import { Countdown } from '../../../hud/countdown.tsx';
import { GameMenu } from '../../../hud/game-menu.tsx';
import { gameToInvite, Invitation } from '../../../play/waiting/invitation.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { Game } from '../fragments.ts';

/** The time left, and the ways to bring others in and to get out. */
export function RoundBar({ game, partner }: { game: Game; partner: Client | undefined }) {
  const [isInviting, setInviting] = useState(gameToInvite.get() === game.id);
  useEffect(() => {
    gameToInvite.set(null);
  }, []);
  const toggle = () => {
    setInviting(!isInviting);
  };

  return (
    <header className="round-bar">
      <h1>Territory</h1>
      <Countdown deadline={game.deadline} />
      <div className="row">
        {game.code !== null && (
          <button className="invite" onClick={toggle}>
            Invite <span className="quiet">{game.code}</span>
          </button>
        )}
        <GameMenu game={game} partner={partner} />
      </div>
      {isInviting && game.code !== null && (
        <Dialog title="Invite a friend" onClose={toggle}>
          <Invitation code={game.code} />
          <p className="quiet">They can drop in at any time. The round runs on meanwhile.</p>
          <button onClick={toggle}>Back to the round</button>
        </Dialog>
      )}
    </header>
  );
}
