import { BattleshipPicture } from '../battleship/picture.tsx';
import { token } from '../server/token.ts';
import { useWatched } from '../server/watched.ts';
import { GameLists } from './game-lists.tsx';
import './home.css';
import { NameForm } from './name-form.tsx';
import { WaysToPlay } from './ways-to-play.tsx';

export function Home() {
  const isNamed = useWatched(token) !== null;
  return (
    <>
      <section className="hero">
        <div>
          <h1>Battleship</h1>
          <p>
            Hide five ships, then take turns firing into each other’s waters. Sink the whole fleet
            to win.
          </p>
          {!isNamed && <NameForm action="Play" />}
        </div>
        <BattleshipPicture />
      </section>
      {isNamed && <WaysToPlay mode="BATTLESHIP" />}
      <GameLists />
    </>
  );
}
