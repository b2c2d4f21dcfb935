import { AccountName } from '../../account/account-name.tsx';
import { Countdown } from '../../hud/index.ts';
import { account } from '../../server/index.ts';
import { useObservable } from '../../state.ts';
import { plural } from '../../ui/index.ts';
import { entryLink } from '../paths.ts';
import { StartButton } from '../start-button.tsx';
import type { Tournament } from '../tournament.ts';
import { spacedCode } from '../words.ts';
import { Fit } from './fit.tsx';

/** More would be too small to read. The latest are shown, so that each sees their name arrive. */
const MOST_NAMES = 100;

/** The names are laid out this wide and then scaled, so a few are large and many still fit. */
const widthFor = (names: number) => `${Math.max(22, Math.sqrt(names) * 6.6)}em`;

export function Lobby({ tournament, code }: { tournament: Tournament; code: string | null }) {
  const { standings, host, startsAt } = tournament;
  const me = useObservable(account);
  const names = standings.slice(-MOST_NAMES);
  return (
    <div className="lobby">
      <section className="hero" aria-label="How to enter">
        <p className="quiet">Enter yourself or your bot at</p>
        <p className="address">
          {code === null ? entryLink(tournament, code) : `${location.host}/tournaments`}
        </p>
        {code !== null && (
          <>
            <p className="quiet">with the code</p>
            <p className="code">{spacedCode(code)}</p>
            <p className="quiet link">{entryLink(tournament, code)}</p>
          </>
        )}
        {startsAt !== null && (
          <p className="address">
            Starts in <Countdown deadline={startsAt} />
          </p>
        )}
        {me?.id === host.id && <StartButton tournament={tournament} />}
      </section>
      <section className="card">
        <h2>{plural(standings.length, 'entrant')}</h2>
        <Fit>
          <ul className="entrants" aria-label="Entrants" style={{ width: widthFor(names.length) }}>
            {names.map((entrant) => (
              <li key={entrant.account.id}>
                <AccountName account={entrant.account} isPlain />
              </li>
            ))}
          </ul>
        </Fit>
      </section>
    </div>
  );
}
