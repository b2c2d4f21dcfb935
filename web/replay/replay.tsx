import { type ComponentType, type ReactNode, use, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Banner, whoWon } from '../hud/index.ts';
import type { LogEntry, PositionProps } from '../modes/mode.ts';
import type { Update } from '../play/game.ts';
import { usePlayAreaTop } from '../play/use-play-area-top.ts';
import { CopyButton, useTimeout } from '../ui/index.ts';
import { Controls } from './controls.tsx';
import { MoveNotes } from './move-notes.ts';
import { clampMove, rewindTo, versionsOf } from './moves.ts';
import './replay.css';
import { useStates } from './use-states.ts';

const MS_A_MOVE = 1200;

/** Browsers refuse a page that changes its address many times a second. */
const ADDRESS_MS = 350;

interface Props {
  history: Update;
  moves: readonly LogEntry[];
  /** Said after the last move. */
  ending: ReactNode;
  linkedMove: string | undefined;
  Position: ComponentType<PositionProps>;
}

export function Replay({ history, moves, ending, linkedMove, Position }: Props) {
  const { game } = history;
  const beside = use(MoveNotes);
  const last = moves.length;
  usePlayAreaTop();
  const [, navigate] = useLocation();
  const [move, setMove] = useState(clampMove(linkedMove, last));
  const [wantsPlay, setWantsPlay] = useState(false);
  const [speed, setSpeed] = useState(1);
  const versions = versionsOf(moves, game.version);
  const states = useStates(game.id, versions.slice(move, move + 2));

  // The board keeps the position that it has until the next one is here.
  const [shown, setShown] = useState(move);
  const isHere = states.has(versions[move] ?? 0);
  if (isHere && shown !== move) setShown(move);
  const version = versions[shown] ?? 0;
  const state = states.get(version);

  const isPlaying = wantsPlay && move < last;
  const advance = () => {
    setMove(move + 1);
  };
  useTimeout(isPlaying && isHere ? MS_A_MOVE / speed : null, advance, move);

  const path = `/games/${game.id}/replay/${move}`;
  const showPath = () => {
    navigate(path, { replace: true });
  };
  useTimeout(ADDRESS_MS, showPath, path);

  const detail = (
    <>
      {moves[shown - 1]?.text ?? 'Before the first move.'}{' '}
      {shown === last && (
        <>
          {ending} <strong>{whoWon(game)}.</strong>
        </>
      )}
    </>
  );
  return (
    <>
      <Banner headline={`Move ${shown} of ${last}`} detail={detail} isSpoken>
        <div className="row replay-links">
          <CopyButton label="Link to this move" text={location.origin + path} />
          <Link href={`/games/${game.id}`} className="button">
            Result
          </Link>
        </div>
      </Banner>
      <Controls
        move={move}
        last={last}
        isPlaying={isPlaying}
        speed={speed}
        onSpeed={setSpeed}
        onSeek={(target) => {
          setWantsPlay(false);
          setMove(clampMove(target, last));
        }}
        onToggle={() => {
          setWantsPlay(!isPlaying);
          if (!isPlaying) setMove(move < last ? move + 1 : 0);
        }}
      />
      {state && <Position {...rewindTo(history, version, state)} final={game} />}
      {beside && <beside.Notes after={versions[shown - 1] ?? 0} upTo={version} />}
      {game.isPrivate && (
        <p className="quiet">This game is private: a link opens for its players only.</p>
      )}
    </>
  );
}
