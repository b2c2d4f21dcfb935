import { stateOf } from '../../play/game.ts';
import type { Screens, PositionProps } from '../../modes/mode.ts';
import { Board } from './board/board.tsx';
import { Die } from './dice/die.tsx';
import { Players } from './players.tsx';
import { LudoScreen } from './race.tsx';
import { describe } from './settings.tsx';
import { logOf } from './log.tsx';

function Position({ game, events }: PositionProps) {
  const state = { ...stateOf(game, 'LudoState'), legalMoves: [], hindrances: [] };
  return (
    <div className="ludo">
      <Board state={state} events={events} />
      <section className="card ludo-turn">
        <Die events={events} />
        <Players game={game} state={state} />
        <p className="quiet">{describe(game)}</p>
      </section>
    </div>
  );
}

export const screens: Screens = { Screen: LudoScreen, logOf, Position };
