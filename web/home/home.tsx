import { Link } from 'wouter';
import { OtherGames, OwnGames } from '../lists/game-lists.tsx';
import { useOwnGames } from '../lists/use-own-games.ts';
import { HowToPlay } from '../modes/how-to-play.tsx';
import type { Mode } from '../modes/mode.ts';
import { allModes, isBuiltIn, pathOf } from '../modes/registry.ts';
import { Page } from '../page/page.tsx';
import { TopPlayers } from '../ratings/leaderboard.tsx';
import './home.css';
import { Menu } from './menu.tsx';

export function Home({ mode }: { mode: Mode }) {
  const { title, HomeCard } = mode;
  const own = useOwnGames();
  return (
    <Page title={title} listsTurns>
      <nav className="games" aria-label="Games">
        {allModes().map((each) => (
          <Tile key={each.name} mode={each} isShown={each === mode} />
        ))}
      </nav>
      <div className="column home-columns">
        <section className="column hero">
          <div className="about">
            <h1>{title}</h1>
            <h2>How to play</h2>
            <HowToPlay mode={mode} />
          </div>
          <Menu key={mode.name} mode={mode} />
        </section>
        <div className="column lists">
          <OwnGames games={own} />
          <OtherGames key={mode.name} mode={mode} own={own} />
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

function Tile({ mode, isShown }: { mode: Mode; isShown: boolean }) {
  const { name, title, tagline, Picture } = mode;
  return (
    <Link
      href={pathOf(name)}
      className={isBuiltIn(name) ? undefined : 'added'}
      aria-current={isShown && 'page'}
    >
      <span className="frame">
        <Picture />
      </span>
      <strong>{title}</strong> <small className="quiet">{tagline}</small>
    </Link>
  );
}
