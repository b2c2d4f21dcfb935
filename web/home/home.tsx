import { Link } from 'wouter';
import { token } from '../server/token.ts';
import { useWatched } from '../server/watched.ts';
import type { Game } from '../table/game.ts';
import { MODE_NAMES, modes } from '../table/modes.ts';
import { GameLists } from './game-lists.tsx';
import './home.css';
import { NameForm } from './name-form.tsx';
import { WaysToPlay } from './ways-to-play.tsx';

export function Home({ mode }: Pick<Game, 'mode'>) {
  const isNamed = useWatched(token) !== null;
  const { title, pitch, Picture, OwnList } = modes[mode];
  return (
    <>
      <nav className="games" aria-label="Games">
        {MODE_NAMES.map((name) => (
          <Link key={name} href={modes[name].path} aria-current={name === mode && 'page'}>
            {modes[name].title}
          </Link>
        ))}
      </nav>
      <section className="hero">
        <div>
          <h1>{title}</h1>
          <p>{pitch}</p>
          {!isNamed && <NameForm action="Play" />}
        </div>
        <Picture />
      </section>
      {isNamed && <WaysToPlay key={mode} mode={mode} />}
      <GameLists>{OwnList && <OwnList />}</GameLists>
    </>
  );
}
