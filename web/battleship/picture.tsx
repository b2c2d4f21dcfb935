import { GridLines, Marks, ShipArt } from './art.tsx';

const ROWS = ['.......o..', '..X.....#.', 'o....o..#.', '...XX.....', '.o.......o'];

export const BattleshipPicture = () => (
  <svg className="picture" viewBox="0 0 10 5" aria-hidden>
    <GridLines width={10} height={5} />
    <ShipArt look="afloat" ship={{ name: 'Carrier', cells: ['B2', 'B3', 'B4', 'B5', 'B6'] }} />
    <ShipArt look="afloat" ship={{ name: 'Battleship', cells: ['D4', 'D5', 'D6', 'D7'] }} />
    <ShipArt look="sunk" ship={{ name: 'Destroyer', cells: ['B9', 'C9'] }} />
    <Marks rows={ROWS} />
  </svg>
);
