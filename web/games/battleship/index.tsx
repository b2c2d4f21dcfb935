import { defineMode } from '../../modes/mode.ts';
import { Marks, Seascape, ShipArt } from './board/art.tsx';
import { fragments, prompt } from './fragments.ts';

const Picture = () => (
  <Seascape>
    <ShipArt look="afloat" ship={{ name: 'Carrier', cells: ['B2', 'B3', 'B4', 'B5', 'B6'] }} />
    <ShipArt look="afloat" ship={{ name: 'Battleship', cells: ['D4', 'D5', 'D6', 'D7'] }} />
    <ShipArt look="sunk" ship={{ name: 'Destroyer', cells: ['B9', 'C9'] }} />
    <Marks rows={['.......o..', '..X.....#.', 'o....o..#.', '...XX.....', '.o.......o']} />
  </Seascape>
);

export const battleship = defineMode({
  name: 'BATTLESHIP',
  title: 'Battleship',
  tagline: 'The classic duel at sea',
  steps: [
    'Hide your five ships on your own grid.',
    'Take turns firing at a square of the enemy’s grid. A ring is a miss, and a burst is a hit.',
    'A ship sinks when all of its squares are hit. Sink all five to win.',
  ],
  levels: 'Easy guesses, Medium hunts, and Hard works out the odds.',
  turnSeconds: 90,
  Picture,
  fragments,
  prompt,
  load: () => import('./screens.tsx'),
});
