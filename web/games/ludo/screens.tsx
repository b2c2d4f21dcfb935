import type { PositionProps, Screens } from '../../modes/mode.ts';
import { Board } from './board/board.tsx';
import { Die } from './dice/die.tsx';
import type { Update } from './fragments.ts';
import { logOf } from './log.tsx';
import { Players } from './players.tsx';
import { LudoScreen } from './race.tsx';
import { describe } from './settings.tsx';

function Position({ game, events }: PositionProps<Update>) {
  const state = { ...game.state, legalMoves: [], hindrances: [] };
  return (
    <div className="play-area ludo">
      <Board state={state} events={events} />
      <section className="card ludo-turn">
        <Die events={events} />
        <Players game={game} state={state} />
        <p className="quiet">{describe(game)}</p>
      </section>
    </div>
  );
}

export const screens: Screens<Update> = { Screen: LudoScreen, logOf, Position };
