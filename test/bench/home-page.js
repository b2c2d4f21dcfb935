// What a home page asks of the server, in today's web client and in that of 0.1.0.
import { connect } from './client.js';
import { BARE_SOCKETS, NEW_PAGES, RELEASED_PAGES } from './names.js';

const ACCOUNT = 'id username kind';
const LISTED = 'id mode isSandbox status players { seat username hasLeft account { kind } }';
const OWN = `${LISTED} version rematchOf tournamentRound turnSeconds host { ${ACCOUNT} } me { seat hasLeft }`;
const RATING = 'mode rating deviation games wins isProvisional gamesToEstablish';

const CLOCK = `{ now me { ${ACCOUNT} } }`;
const MODES = '{ modes(onlyPlugins: true) { mode title description rules plugin { version } } }';
const NOTICES = 'subscription { myNotices { kind game { id mode status rematchOf } } }';
const INBOX = `{ me {
  id
  invitations { ${OWN} }
  waiting: games(status: INITIALIZED) { edges { node { ${OWN} invited { username } } } }
  running: games(status: STARTED) { edges { node { ${OWN} } } }
} }`;
const GAMES = `subscription ($list: GameList!) {
  gamesUpdated(list: $list, mode: BATTLESHIP, first: 11) { ${LISTED} }
}`;
const LEADERS = `subscription ($establishedOnly: Boolean!) {
  leaderboardUpdated(mode: BATTLESHIP, first: 5, establishedOnly: $establishedOnly) {
    rank ${RATING} account { ${ACCOUNT} owner { id } }
  }
}`;

const OLD_LISTED = `${LISTED} openSeats me { seat hasLeft }`;
const OLD_PAGE = `edges { node { ${OLD_LISTED} } }`;
const OLD_LISTS = `{
  me {
    running: games(status: STARTED) { edges { node {
      ${OLD_LISTED} playerTurn { seat } state { ... on BattleshipState { phase boards { seat ready } } }
    } } }
    waiting: games(status: INITIALIZED) { ${OLD_PAGE} }
  }
  open: games(status: INITIALIZED, first: 10) { ${OLD_PAGE} }
  live: games(status: STARTED, first: 10) { ${OLD_PAGE} }
}`;
const OLD_LEADERS = `{ leaderboard(mode: BATTLESHIP, first: 5) { rating games wins account { ${ACCOUNT} } } }`;
const LOBBY = 'subscription { lobbyUpdated { id } }';
const OLD_REFRESH_MS = 500;

/** Each visitor would parse on a machine of their own, so here a page reads only a message's start. */
function unparsed({ socket, send }) {
  const listeners = new Map();
  socket.removeAllListeners('message').on('message', (message) => {
    const [, id, type, key] = /"id":"(\d+)","type":"(\w+)"(?:,"payload":\W+(\w+))?/.exec(
      message.toString('latin1', 0, 60),
    );
    if (type === 'complete') listeners.delete(id);
    else if (key === 'data') listeners.get(id)();
    else throw new Error(`The server answered ${message}`);
  });
  const follow = (query, variables, listener) => listeners.set(send(query, variables), listener);
  const ask = (query, variables) => new Promise((resolve) => follow(query, variables, resolve));
  return { follow, ask };
}

/** Each resolves once the page has all of its data. */
const CLIENTS = {
  [BARE_SOCKETS]: () => {},

  [NEW_PAGES]({ ask, follow }) {
    follow(NOTICES, {}, () => {});
    return Promise.all([
      ...[CLOCK, MODES, INBOX].map((query) => ask(query)),
      ...['JOINABLE', 'RUNNING'].map((list) => ask(GAMES, { list })),
      ...[true, false].map((establishedOnly) => ask(LEADERS, { establishedOnly })),
    ]);
  },

  /** As in urql, a query is not sent again while it is unanswered. */
  [RELEASED_PAGES]({ ask, follow }, socket) {
    let isPending = false;
    async function refresh() {
      if (socket.readyState === socket.OPEN) await ask(OLD_LISTS);
      isPending = false;
    }
    follow(LOBBY, {}, () => {
      if (!isPending) setTimeout(refresh, OLD_REFRESH_MS);
      isPending = true;
    });
    return Promise.all([CLOCK, OLD_LISTS, OLD_LEADERS].map((query) => ask(query)));
  },
};

/** `loaded` resolves once it has all of its data. */
export async function openPage(client, url, token) {
  const connection = await connect(url, token);
  const loaded = CLIENTS[client](unparsed(connection), connection.socket);
  return { loaded, close: connection.close };
}
