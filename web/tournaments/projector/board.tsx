import { type ComponentType, type ReactNode, useState } from 'react';
import { whoWon } from '../../hud/index.ts';
import type { LogEntry, PositionProps } from '../../modes/mode.ts';
import type { Update } from '../../play/game.ts';
import { useGame } from '../../play/use-game.ts';
import { rewindTo, versionsOf } from '../../replay/moves.ts';
import { useStates } from '../../replay/use-states.ts';
import { serverNow } from '../../server/index.ts';
import { Name, useTimeout } from '../../ui/index.ts';
import { Fit } from './fit.tsx';
import { paceFor } from './pacing.ts';
import type { Board as Shown } from './rotation.ts';

const RESULT_MS = 3500;

/** After this long, a game that is still being played makes way for another. */
const LIVE_MS = 45_000;

/** A game that has been going for longer is joined where it stands. */
const FRESH_MS = 10_000;

/** A pairing can name its game a moment before that is open. */
const OPENING_MS = 1500;

type OnStatus = (status: Shown['status']) => void;

interface FrameProps {
  history: Update;
  /** Whether what is on show is the last that has happened. */
  isCurrent: boolean;
  /** Said until the end is on show. */
  caption: string;
  onStatus: OnStatus;
  children: ReactNode;
}

function Frame({ history: { game }, isCurrent, caption, onStatus, children }: FrameProps) {
  const hasEnded = isCurrent && game.result !== null;
  const liveMs = game.result ? null : LIVE_MS;
  useTimeout(hasEnded ? RESULT_MS : liveMs, () => {
    onStatus(hasEnded ? 'done' : 'slow');
  });
  return (
    <section
      className="card projected"
      aria-label={game.players.map(({ username }) => username).join(' against ')}
    >
      <header>
        <h2 className="one-line">
          {game.players.map(({ seat, username }, index) => (
            <span key={seat} className="one-line">
              {index > 0 && <span className="quiet"> vs </span>}
              <Name>{username}</Name>
            </span>
          ))}
        </h2>
        <p className={hasEnded ? 'one-line ended' : 'one-line quiet'}>
          {hasEnded ? whoWon(game) : caption}
        </p>
      </header>
      <Fit>
        <div className="projected-position" inert>
          {children}
        </div>
      </Fit>
    </section>
  );
}

interface PlaybackProps {
  history: Update;
  moves: readonly LogEntry[];
  Position: ComponentType<PositionProps>;
  onStatus: OnStatus;
}

function Playback({ history, moves, Position, onStatus }: PlaybackProps) {
  const { game, events } = history;
  const last = moves.length;
  const [move, setMove] = useState(() => {
    const age = serverNow() - Date.parse(events[0]?.at ?? '');
    return !game.result && age > FRESH_MS ? last : 0;
  });
  const { stride, stepMs } = paceFor(last);
  const next = Math.min(last, move + stride);
  const versions = versionsOf(moves, game.version);
  const [version = 0, nextVersion = 0] = [versions[move], versions[next]];
  const states = useStates(game.id, [version, nextVersion]);

  // The board keeps the position that it has until the next one is here.
  const [shown, setShown] = useState<number | null>(null);
  if (states.has(version) && shown !== version) setShown(version);
  const advance = () => {
    setMove(next);
  };
  useTimeout(shown === version && move < last ? stepMs : null, advance, move);

  const state = shown === null ? undefined : states.get(shown);
  const isLive = !game.result && last - move <= stride;
  return (
    <Frame
      history={history}
      isCurrent={shown === game.version}
      caption={isLive ? 'Live' : `Move ${move} of ${last}`}
      onStatus={onStatus}
    >
      {state && <Position {...rewindTo(history, shown ?? 0, state)} final={game} />}
    </Frame>
  );
}

interface Props {
  gameId: string;
  onStatus: OnStatus;
}

function Game({ gameId, onStatus, onError }: Props & { onError: () => void }) {
  const { history, screens, error } = useGame(gameId);
  const { Position, logOf, LiveView } = screens ?? {};
  const [isAtEnd, setIsAtEnd] = useState(false);
  // Whoever is signed in here may be playing, and the room must not see what only they may.
  const isSecret = !!history?.game.me && !history.game.result && !LiveView;
  const isUnfit = isSecret || history?.game.result?.reason === 'ABANDONED';
  useTimeout(error ? OPENING_MS : null, onError);
  useTimeout(isUnfit ? 0 : null, () => {
    onStatus('done');
  });
  if (!history || isUnfit) return <div className="card projected" />;

  const watched = { ...history, game: { ...history.game, me: null } };
  if (Position && logOf) {
    const moves = logOf(watched).filter(({ isNotMove }) => !isNotMove);
    return <Playback history={watched} moves={moves} Position={Position} onStatus={onStatus} />;
  }
  return (
    <Frame
      history={watched}
      isCurrent={isAtEnd || !LiveView}
      caption={watched.game.result ? 'Replay' : 'Live'}
      onStatus={onStatus}
    >
      {LiveView && (
        <LiveView
          {...watched}
          onEnd={() => {
            setIsAtEnd(true);
          }}
        />
      )}
    </Frame>
  );
}

/** One game, played back from its start or followed as it goes on. */
export function Board({ gameId, onStatus }: Props) {
  const [isRetry, setIsRetry] = useState(false);
  function onError() {
    if (isRetry) onStatus('done');
    else setIsRetry(true);
  }
  return <Game key={`${isRetry}`} gameId={gameId} onStatus={onStatus} onError={onError} />;
}
