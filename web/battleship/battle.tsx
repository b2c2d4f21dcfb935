import type { ReactNode } from 'react';
import { Name } from '../frame/name.tsx';
import { Refusal } from '../frame/notices.tsx';
import { Banner } from '../table/banner.tsx';
import { Countdown } from '../table/countdown.tsx';
import { type Game, isMyTurn, nameIn, stateOf, type Update } from '../table/game.ts';
import { Outcome } from '../table/outcome.tsx';
import { Who } from '../table/who.tsx';
import type { Picking } from './board.tsx';
import type { Waters } from './fragments.ts';
import { deedOf, Report } from './report.tsx';
import { Side, type Trim } from './side.tsx';

interface Props extends Update {
  /** How the enemy's waters are picked on the viewer's turn. */
  aim: Picking;
  refusal: string | null;
  /** These take the place of what Battleship would say. */
  headline?: ReactNode;
  detail?: ReactNode;
  story?: ReactNode;
  trim?: (waters: Waters) => Trim;
  /** Above the boards. */
  children?: ReactNode;
}

function headlineOf(game: Game): ReactNode {
  if (isMyTurn(game)) return 'Your turn';
  if (!game.playerTurn) return game.me ? 'Your fleet is ready' : 'Placing ships';
  return (
    <>
      <Name>{nameIn(game, game.playerTurn.seat)}</Name>’s turn
    </>
  );
}

function opening(game: Game): string {
  if (isMyTurn(game)) return 'Pick a square in the enemy’s waters.';
  return game.playerTurn ? 'Their shot is coming.' : 'Firing starts when both fleets are ready.';
}

export function Battle({
  game,
  events,
  aim,
  refusal,
  headline,
  detail,
  story,
  trim,
  children,
}: Props) {
  const { me, result } = game;
  const sinceWipe = events.slice(events.findLastIndex((e) => e.__typename === 'LevelStarted') + 1);
  const shots = sinceWipe.filter((event) => event.__typename === 'ShotFired');
  const reports = shots.slice(-2).map((shot) => (
    <Report key={shot.version} game={game} seat={shot.seat}>
      {deedOf(shot)}
    </Report>
  ));
  const sinking = result?.winner && (
    <>
      <Who game={game} seat={result.winner.seat} /> sank the whole fleet.
    </>
  );

  return (
    <>
      {result ? (
        <Outcome game={game} story={story ?? sinking} />
      ) : (
        <Banner
          headline={headline ?? headlineOf(game)}
          detail={detail ?? (reports.length > 0 ? reports : opening(game))}
          isDue={isMyTurn(game)}
        >
          <Countdown deadline={game.deadline} />
        </Banner>
      )}
      <Refusal sentence={refusal} />
      {children}
      <div className="sides">
        {stateOf(game, 'BattleshipState')
          .boards.toSorted((a, b) => Number(a.seat === me?.seat) - Number(b.seat === me?.seat))
          .map((waters) => (
            <Side
              key={waters.seat}
              game={game}
              waters={waters}
              lastShot={shots.findLast((shot) => shot.seat !== waters.seat)}
              aim={isMyTurn(game) && waters.seat !== me?.seat ? aim : undefined}
              {...trim?.(waters)}
            />
          ))}
      </div>
    </>
  );
}
