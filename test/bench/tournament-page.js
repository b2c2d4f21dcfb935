// What a tournament's page in web/tournaments asks of the server while it is open.
import { connect, guestTokens, many } from './client.js';

const REFRESH_MS = 4000;

const ACCOUNT = 'id username kind';
const PAIRING = 'round position firstId secondId firstPoints secondPoints isOver winnerId gameId';

const UPDATED = `subscription ($id: ID!) { tournamentUpdated(id: $id) {
  status round id name mode format isPrivate gamesPerPairing turnSeconds startsAt endsAt
  entrantCount host { ${ACCOUNT} } version rounds gameSettings
  standings {
    account { ${ACCOUNT} } rank seed points wins draws losses forfeits sonnebornBerger hasWithdrawn
    strength { elo low high }
  }
  currentPairings { ${PAIRING} }
  crossTable
  bracket { round position upperId lowerId winnerId isReady pairing { ${PAIRING} } }
} }`;

const PAIRINGS = `query ($id: ID!, $round: Int) { tournament(id: $id) {
  version
  pairings(round: $round, first: 33) { ${PAIRING} results { gameId firstId outcome } }
} }`;

/**
 * Opens the page for so many guests. Each would parse on a machine of their own, so here only the
 * first does. `final` gives the last update, once all have had it.
 */
export async function openPages(url, id, count) {
  const tokens = await guestTokens(url, count);
  const pages = await many(count, (index) => connect(url, tokens[index]));
  const received = { updates: 0, bytes: 0 };
  let latest;

  function follow(page, index) {
    if (index > 0) page.socket.removeAllListeners('message');
    page.send(UPDATED, { id }, ({ tournamentUpdated }) => (latest = tournamentUpdated));
    return new Promise((resolve) =>
      page.socket.on('message', (message) => {
        const head = message.toString('utf8', 0, 120);
        if (head.includes('"error')) throw new Error(`The server answered ${message}`);
        if (!head.includes('tournamentUpdated')) return;
        received.updates++;
        received.bytes += message.length;
        if (head.includes('FINISHED')) resolve();
      }),
    );
  }
  const ends = pages.map(follow);

  let turn = 0;
  const refresh = () =>
    pages[turn++ % count].send(PAIRINGS, { id, round: latest?.round }, () => {});
  const timer = setInterval(refresh, REFRESH_MS / count);
  return {
    received,
    async final() {
      await Promise.all(ends);
      clearInterval(timer);
      for (const page of pages) page.close();
      return latest;
    },
  };
}
