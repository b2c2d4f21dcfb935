import type { ReactNode } from 'react';
import { Banner, by, earlyEnding, Outcome } from '../../../hud/index.ts';
import { isMyTurn, nameIn } from '../../../play/game.ts';
import { Name, Refusal } from '../../../ui/index.ts';
import type { Picking } from '../board/board.tsx';
import type { Game, Update, Waters } from '../fragments.ts';
import { Report, shotText } from './report.tsx';
import { Seas, shotsIn } from './seas.tsx';
import type { Extras } from './side.tsx';

interface Props extends Update {
  /** What the banner goes by: see `useLanded`. */
  landed: Update;
  aim: Picking;
  refusal: string | null;
  /** These let a variant replace Battleship's texts. */
  headline?: ReactNode;
  detail?: ReactNode;
  /** Whether `detail` says what to do, and not what was done. */
  isAdvice?: boolean;
  ending?: ReactNode;
  extras?: (waters: Waters) => Extras;
  onBanner?: ReactNode;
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

export function endingOf({ game }: Update): ReactNode {
  const winner = game.result?.winner;
  return earlyEnding(game) ?? (winner && by(game, winner.seat, 'sank the whole fleet.'));
}

export function Battle({ game, events, landed, aim, extras, ...props }: Props) {
  const told = landed.game;
  const reports = shotsIn(landed.events)
    .slice(-2)
    .map((shot) => (
      <Report key={shot.version} game={told} seat={shot.seat}>
        {shotText(shot)}
      </Report>
    ));

  return (
    <>
      {told.result ? (
        <Outcome game={told} ending={props.ending ?? endingOf(landed)} />
      ) : (
        <Banner
          headline={props.headline ?? headlineOf(told)}
          detail={props.detail ?? (reports.length > 0 ? reports : opening(told))}
          isDue={isMyTurn(told)}
          isSpoken={props.isAdvice}
          deadline={told.deadline}
        >
          {props.onBanner}
        </Banner>
      )}
      <Refusal message={props.refusal} />
      {props.children}
      <Seas game={game} events={events} aim={aim} extras={extras} />
    </>
  );
}
