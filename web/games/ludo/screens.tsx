import { stateOf } from '../../play/game.ts';
import type { Play, PositionProps } from '../../modes/mode.ts';
import { Board } from './board/board.tsx';
import { Die } from './dice/die.tsx';
import { Players } from './players.tsx';
import { LudoScreen } from './race.tsx';
import { describeTable } from './settings.tsx';
import { storyOf } from './log.tsx';

function Position({ game, events }: PositionProps) {
  const state = { ...stateOf(game, 'LudoState'), legalMoves: [], hindrances: [] };
  return (
    <div className="ludo">
      <Board state={state} events={events} />
      <section className="card ludo-turn">
        <Die events={events} />
        <Players game={game} state={state} />
        <p className="quiet">{describeTable(game)}</p>
      </section>
    </div>
  );
}

export const play: Play = { Screen: LudoScreen, storyOf, Position };
