import type { Client } from 'urql';
import { useLocation } from 'wouter';
import { HowToPlay } from '../modes/how-to-play.tsx';
import { modeOf, pathOf } from '../modes/registry.ts';
import { Switches } from '../page/switches.tsx';
import type { Game } from '../play/game.ts';
import { LeaveGame } from '../play/seating.ts';
import { inputFor, isOffline, useAction } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { Dialog, Refusal, useFlag, useKeyDown } from '../ui/index.ts';
import { Countdown } from './countdown.tsx';

interface Props {
  game: Game;
  /** A second player at this keyboard, who leaves with the first. */
  partner?: Client;
}

function resignWarning({ players }: Game): string {
  const playsOn = players.filter(({ hasLeft }) => !hasLeft).length > 2;
  return `If you leave, you resign, and ${playsOn ? 'the others play on' : 'your opponent wins'}.`;
}

export function GameMenu({ game, partner }: Props) {
  const [isOpen, open, resume] = useFlag();
  const [, navigate] = useLocation();
  const { send, busy, refusal } = useAction();
  const mode = modeOf(game);
  const isPlaying = game.me?.hasLeft === false;
  const cannotLeave = useObservable(isOffline) && isPlaying;
  useKeyDown((event) => {
    if (event.key !== 'Escape') return;
    // Otherwise the same key press would close the dialog again.
    event.preventDefault();
    if (!event.repeat) open();
  });

  async function leave() {
    if (isPlaying) {
      await partner?.mutation(LeaveGame, inputFor(game));
      if (!(await send(LeaveGame, inputFor(game)))) return;
    }
    // Whoever resigns stays to see the result.
    if (isPlaying && !mode.isDropIn) resume();
    else navigate(pathOf(game.mode), { replace: isPlaying });
  }

  return (
    <>
      <button className="menu-button" aria-haspopup="dialog" onClick={open}>
        Menu <kbd aria-hidden>Esc</kbd>
      </button>
      {isOpen && (
        <Dialog title="Menu" onClose={resume}>
          <p className="runs-on">
            The clock runs on. <Countdown deadline={game.deadline} />
          </p>
          <div className="row">
            <button className="primary grow" onClick={resume}>
              Resume
            </button>
            <button className="grow" disabled={busy || cannotLeave} onClick={() => void leave()}>
              {busy ? 'Leaving…' : 'Leave'}
            </button>
          </div>
          <Refusal message={refusal} />
          {isPlaying && (
            <p className="quiet">
              {cannotLeave
                ? 'You can leave once the connection is back.'
                : (mode.leaveWarning ?? resignWarning(game))}
            </p>
          )}
          <details>
            <summary>How to play</summary>
            <HowToPlay mode={mode} />
          </details>
          <Switches />
        </Dialog>
      )}
    </>
  );
}
