import type { ReactNode } from 'react';
import { Refusal } from '../../../page/notices.tsx';
import { isMyTurn, nameIn } from '../../../play/game.ts';
import { Banner } from '../../../hud/banner.tsx';
import { Countdown } from '../../../hud/countdown.tsx';
import { Outcome } from '../../../hud/outcome.tsx';
import { by } from '../../../hud/who.tsx';
import { Name } from '../../../ui/name.tsx';
import type { Picking } from '../board/board.tsx';
import type { Game, Update, Waters } from '../fragments.ts';
import { Report, shotText } from './report.tsx';
import { Seas, shotsIn } from './seas.tsx';
import type { Extras } from './side.tsx';

interface Props extends Update {
  /** How the enemy's waters are picked on the viewer's turn. */
  aim: Picking;
  refusal: string | null;
  /** These take the place of what Battleship would say. */
  headline?: ReactNode;
  detail?: ReactNode;
  /** Whether `detail` says what to do, and not what was done. */
  isAdvice?: boolean;
  ending?: ReactNode;
  extras?: (waters: Waters) => Extras;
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
  isAdvice = false,
  ending,
  extras,
  children,
}: Props) {
  const { result } = game;
  const reports = shotsIn(events)
    .slice(-2)
    .map((shot) => (
      <Report key={shot.version} game={game} seat={shot.seat}>
        {shotText(shot)}
      </Report>
    ));
  const sinking = result?.winner && by(game, result.winner.seat, 'sank the whole fleet.');

  return (
    <>
      {result ? (
        <Outcome game={game} ending={ending ?? sinking} />
      ) : (
        <Banner
          headline={headline ?? headlineOf(game)}
          detail={detail ?? (reports.length > 0 ? reports : opening(game))}
          isDue={isMyTurn(game)}
          isSpoken={isAdvice}
        >
          <Countdown deadline={game.deadline} />
        </Banner>
      )}
      <Refusal message={refusal} />
      {children}
      <Seas game={game} events={events} aim={aim} extras={extras} />
    </>
  );
}
