import { Link } from 'wouter';
import { Page } from '../page/page.tsx';
import { TopPlayers } from '../ratings/leaderboard.tsx';
import type { Game } from '../play/game.ts';
import { MODE_NAMES, modes, pathOf } from '../modes/registry.ts';
import { HowToPlay } from '../modes/how-to-play.tsx';
import { OtherGames, OwnGames } from '../lists/game-lists.tsx';
import './home.css';
import { Menu } from './menu.tsx';
import { useLists } from '../lists/use-lists.ts';

export function Home({ mode }: Pick<Game, 'mode'>) {
  const { title, HomeCard } = modes[mode];
  const lists = useLists();
  return (
    <Page isDue={!!lists?.dueIds.length} title={title}>
      <nav className="games" aria-label="Games">
        {MODE_NAMES.map((name) => (
          <Tile key={name} mode={name} isShown={name === mode} />
        ))}
      </nav>
      <div className="home-columns">
        <section className="hero">
          <div className="about">
            <h1>{title}</h1>
            <h2>How to play</h2>
            <HowToPlay mode={mode} />
          </div>
          <Menu key={mode} mode={mode} />
        </section>
        <div className="lists">
          {lists && <OwnGames lists={lists} />}
          {lists && <OtherGames lists={lists} />}
          <TopPlayers mode={mode} />
          {HomeCard && <HomeCard />}
        </div>
      </div>
      <p className="footnote quiet">
        Programs play here too. <Link href="/bots">Make a bot</Link>, or try the{' '}
        <a href="/graphql">API playground</a>.
      </p>
    </Page>
  );
}

function Tile({ mode, isShown }: Pick<Game, 'mode'> & { isShown: boolean }) {
  const { title, tagline, Picture } = modes[mode];
  return (
    <Link href={pathOf(mode)} aria-current={isShown && 'page'}>
      <span className="frame">
        <Picture />
      </span>
      <strong>{title}</strong> <small className="quiet">{tagline}</small>
    </Link>
  );
}
