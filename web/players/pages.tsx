import { usePathname } from 'wouter/use-browser-location';
import { Page } from '../page/page.tsx';
import { FindPlayer } from './find-player.tsx';
import { OnlineBots } from './online-bots.tsx';
import { PlayerPage } from './player-page.tsx';
import './players.css';

/** From the address as it is: the router decodes only some characters, and a name may have any. */
function nameIn(pathname: string): string {
  const [, , name = ''] = pathname.split('/');
  try {
    return decodeURIComponent(name).trim();
  } catch {
    return name;
  }
}

export default function PlayerPages() {
  const username = nameIn(usePathname());
  if (username) return <PlayerPage key={username} username={username} />;
  return (
    <Page title="Players">
      <section className="card narrow">
        <h1>Challenge someone</h1>
        <p className="quiet">
          Each registered player and each bot has a page, with their ratings and games.
        </p>
        <FindPlayer />
      </section>
      <OnlineBots />
    </Page>
  );
}
