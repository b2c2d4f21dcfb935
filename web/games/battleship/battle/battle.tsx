import type { ReactNode } from 'react';
import { Banner, by, Outcome } from '../../../hud/index.ts';
import { isMyTurn, nameIn } from '../../../play/game.ts';
import { Name, Refusal } from '../../../ui/index.ts';
import type { Picking } from '../board/board.tsx';
import type { Game, Update, Waters } from '../fragments.ts';
import { Report, shotText } from './report.tsx';
import { Seas, shotsIn } from './seas.tsx';
import type { Extras } from './side.tsx';

interface Props extends Update {
  aim: Picking;
  refusal: string | null;
  /** These let a variant replace Battleship's texts. */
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

export function Battle({ game, events, aim, extras, ...props }: Props) {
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
        <Outcome game={game} ending={props.ending ?? sinking} />
      ) : (
        <Banner
          headline={props.headline ?? headlineOf(game)}
          detail={props.detail ?? (reports.length > 0 ? reports : opening(game))}
          isDue={isMyTurn(game)}
          isSpoken={props.isAdvice}
          deadline={game.deadline}
        />
      )}
      <Refusal message={props.refusal} />
      {props.children}
      <Seas game={game} events={events} aim={aim} extras={extras} />
    </>
  );
}
