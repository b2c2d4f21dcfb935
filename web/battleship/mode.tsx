import type { Game, Update } from '../table/game.ts';
import type { Mode } from '../table/mode.ts';
import { Marks, Seascape, ShipArt } from './art.tsx';
import { Battle } from './battle.tsx';
import './battleship.css';
import type { Waters } from './fragments.ts';
import { Placing } from './placing.tsx';
import { sidesOf } from './sides.ts';
import { useFiring } from './use-firing.ts';
import { usePlacing } from './use-placing.ts';

function LayOut({ game, mine }: { game: Game; mine: Waters }) {
  return <Placing game={game} placer={usePlacing(game, mine)} />;
}

function Screen({ game, events }: Update) {
  const { unready } = sidesOf(game);
  const { plainAim, refusal } = useFiring(game);
  if (unready) return <LayOut game={game} mine={unready} />;
  return <Battle game={game} events={events} aim={plainAim} refusal={refusal} />;
}

const Picture = () => (
  <Seascape>
    <ShipArt look="afloat" ship={{ name: 'Carrier', cells: ['B2', 'B3', 'B4', 'B5', 'B6'] }} />
    <ShipArt look="afloat" ship={{ name: 'Battleship', cells: ['D4', 'D5', 'D6', 'D7'] }} />
    <ShipArt look="sunk" ship={{ name: 'Destroyer', cells: ['B9', 'C9'] }} />
    <Marks rows={['.......o..', '..X.....#.', 'o....o..#.', '...XX.....', '.o.......o']} />
  </Seascape>
);

export const battleship: Mode = {
  title: 'Battleship',
  path: '/',
  pitch:
    'Hide five ships, then take turns firing into each other’s waters. Sink the whole fleet to win.',
  levels: 'Easy guesses, Medium hunts, and Hard works out the odds.',
  Picture,
  Screen,
};
