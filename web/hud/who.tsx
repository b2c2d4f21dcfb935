import type { ReactNode } from 'react';
import { type Game, nameIn } from '../play/game.ts';
import { Name } from '../ui/index.ts';

/** The subject of a sentence: "You", or the player's name. */
export const Who = ({ game, seat }: { game: Game; seat: number }) => (
  <Name>{seat === game.me?.seat ? 'You' : nameIn(game, seat)}</Name>
);

export const by = (game: Game, seat: number, rest: ReactNode): ReactNode => (
  <>
    <Who game={game} seat={seat} /> {rest}
  </>
);
