import type { Update } from '../table/game.ts';
import { Battle } from './battle.tsx';
import './battleship.css';
import { Placing } from './placing.tsx';

export function Battleship({ game, events }: Update) {
  const mine = game.state.boards.find(({ seat }) => seat === game.me?.seat);
  return game.state.phase === 'PLACING' && mine && !mine.ready ? (
    <Placing game={game} mine={mine} />
  ) : (
    <Battle game={game} events={events} />
  );
}
