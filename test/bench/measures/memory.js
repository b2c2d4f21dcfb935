// What a server holds for sockets that wait, and whether it lets go of those that have left.
// Each runs once: they are long, and memory after a collection hardly varies.
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, guestTokens, many } from '../client.js';
import { playDuel } from '../duel.js';
import { alternate, FIGURES, rounded } from '../figures.js';
import { fleetWithShots } from '../fleets.js';
import { WARDROOM } from '../names.js';
import { CREATE, JOIN, LEAVE, SIGN_IN, WATCH } from '../protocol.js';
import { launch } from '../servers.js';
import { openTables, tableOf } from '../table.js';

const IDLE_GAMES = 5000;

/** The server remembers who called in the last 20 s, and forgets the others when the next one comes. */
const PRESENCE_MS = 21_000;
const A_DAY = 86_400;

export const FIRST_GAMES = 1000;
const ONE_PLAYED_OUT_IN = 50;
const ONE_RESIGNED_IN = 5;
const HOSTS = 100;

/** Returns who is to fire, once both players have a view. */
const begin = (table, fleets) =>
  new Promise((resolve, reject) => {
    const views = [];
    const ships = fleets.map((fleet) => fleet.ships);
    function onView(player, view) {
      views[player] = view;
      if (views[0] && views[1]) resolve(views.findIndex(({ isMyTurn }) => isMyTurn));
    }
    table.begin(ships, onView).catch(reject);
  });

async function holdIdle(options) {
  const server = await launch(WARDROOM, options);
  const empty = await server.usage({ isCollected: true });
  const tables = await openTables(server.url, IDLE_GAMES, { turnSeconds: A_DAY });
  await many(IDLE_GAMES, (index) => begin(tables[index], [fleetWithShots(), fleetWithShots()]));
  const full = await server.usage({ isCollected: true });
  for (const table of tables) table.close();
  await server.stop();

  const each = (bytes) => (full[bytes] - empty[bytes]) / (2 * IDLE_GAMES) / 1000;
  return {
    [FIGURES.rssEach]: each('rss'),
    [FIGURES.heapEach]: each('heapUsed'),
    'Resident memory of the empty server, MB': empty.rss / 1e6,
  };
}

export const idle = async (options) => ({
  title: `${rounded(2 * IDLE_GAMES)} idle sockets in ${rounded(IDLE_GAMES)} games`,
  columns: await alternate([WARDROOM], { runs: 1 }, () => holdIdle(options)),
});

async function leave(player, gameId) {
  const { status } = (await player.ask(LEAVE, { input: { gameId } })).leaveGame.game;
  if (status !== 'ENDED' && status !== 'ABORTED')
    throw new Error(`A game that was left is ${status}.`);
}

async function resignAfterAShot(table) {
  const fleets = [fleetWithShots(0), fleetWithShots(0)];
  const player = await begin(table, fleets);
  table.fire(player, fleets[1 - player].shots[0].target);
  await leave(table.players[player], table.gameId());
}

async function leaveWhilePlacing(host, guest) {
  const gameId = (await host.ask(CREATE)).createGame.game.id;
  await guest.ask(JOIN, { gameId });
  await Promise.all([host, guest].map((player) => player.ask(WATCH, { gameId })));
  await leave(guest, gameId);
}

/** A new guest on a new socket plays a host who stays. Half of them drop the socket unclosed. */
async function playAsNewGuest(url, host, number) {
  const guest = await connect(url, (await host.ask(SIGN_IN)).signInAsGuest.token);
  const table = tableOf([host, guest]);
  if (number % ONE_PLAYED_OUT_IN === 0) await playDuel(table, { misses: 0 });
  else if (number % ONE_RESIGNED_IN === 0) await resignAfterAShot(table);
  else await leaveWhilePlacing(host, guest);
  if (number % 2 === 0) guest.close();
  else guest.socket.removeAllListeners('close').close(1000);
}

async function measureHeap(options) {
  const server = await launch(WARDROOM, options);
  const tokens = await guestTokens(server.url, HOSTS);
  const hosts = await many(HOSTS, (index) => connect(server.url, tokens[index]));
  let played = 0;
  async function heapAfter(games) {
    await Promise.all(
      hosts.map(async (host) => {
        while (played < games) await playAsNewGuest(server.url, host, played++);
      }),
    );
    await sleep(PRESENCE_MS);
    await playAsNewGuest(server.url, hosts[0], played++);
    return server.usage({ isCollected: true });
  }
  const early = await heapAfter(FIRST_GAMES);
  const late = await heapAfter(options.visits);
  for (const host of hosts) host.close();
  await server.stop();

  return {
    [FIGURES.heapLate]: late.heapUsed / 1e6,
    [FIGURES.heapEarly]: early.heapUsed / 1e6,
    'Resident memory at the end, MB': late.rss / 1e6,
    'Resident memory after 1,000 games, MB': early.rss / 1e6,
    'Server CPU a game, µs': (late.cpuMicros - early.cpuMicros) / (options.visits - FIRST_GAMES),
  };
}

export const heap = async (options) => ({
  title: `${rounded(options.visits)} games and connections`,
  columns: await alternate([WARDROOM], { runs: 1 }, () => measureHeap(options)),
});
