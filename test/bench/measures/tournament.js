// What a round robin, and the viewers of its page, cost beside the same bots in plain games.
import { randomUUID } from 'node:crypto';
import { connect, guestTokens, many } from '../client.js';
import { FIGURES, rounded } from '../figures.js';
import { PLAIN_GAMES, ROUND_ROBIN, WARDROOM } from '../names.js';
import { CREATE, FIRE, JOIN, PLACE } from '../protocol.js';
import { launch } from '../servers.js';
import { openPages } from '../tournament-page.js';

const VIEWERS = 200;

const TURNS = `subscription { myTurns { expects game { id
  state { ... on BattleshipState { enemyBoard { rows } legalTargets } } } } }`;

const SHOOT = FIRE.replace('shot { outcome }', 'game { status }');

const mutation = (name, type, fields) =>
  `mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} } }`;

async function call(client, name, type, fields, input) {
  return (await client.ask(mutation(name, type, fields), { input }))[name];
}

/** Bots that play as the starters do, each with an owner of its own, so that its games are rated. */
async function openField(url, size) {
  const owners = await guestTokens(url, size);
  const field = { moves: 0, onEnd: () => {} };
  field.bots = await many(size, async (index) => {
    const owner = await connect(url, owners[index]);
    const input = { username: `Bot ${index + 1}` };
    const { token } = await call(owner, 'createBot', 'CreateBotInput', 'token', input);
    owner.close();
    const bot = await connect(url, token);
    bot.send(TURNS, {}, ({ myTurns: { expects, game } }) => {
      const turn = { gameId: game.id, requestId: randomUUID() };
      if (expects === 'PLACE_SHIPS')
        return bot.send(PLACE, { input: { ...turn, random: true } }, () => {});
      const { legalTargets } = game.state;
      const target = legalTargets[legalTargets.length >> 1];
      bot.send(SHOOT, { input: { ...turn, target } }, ({ fire }) => {
        field.moves++;
        if (fire.game.status !== 'STARTED') field.onEnd(game.id);
      });
    });
    return bot;
  });
  return field;
}

/** Each two bots play one game after another, until there have been `count`. */
async function playPlain(field, count) {
  const ends = new Map();
  field.onEnd = (id) => ends.get(id)();
  let begun = 0;
  async function keepPlaying(host, guest) {
    while (begun++ < count) {
      const gameId = (await host.ask(CREATE)).createGame.game.id;
      const ended = new Promise((resolve) => ends.set(gameId, resolve));
      await Promise.all([guest.ask(JOIN, { gameId }), ended]);
    }
  }
  const { bots } = field;
  const tables = Array.from({ length: bots.length >> 1 }, (_, n) => bots.slice(2 * n));
  await Promise.all(tables.map(([host, guest]) => keepPlaying(host, guest)));
}

/** Gives a function that plays it, and one that then checks its page. */
async function openRoundRobin(url, field, games) {
  const anonymous = await connect(url);
  const account = { username: 'Host', password: 'long enough' };
  const { token } = await call(anonymous, 'register', 'CredentialsInput', 'token', account);
  anonymous.close();
  const host = await connect(url, token);
  const terms = { name: 'Cup', mode: 'BATTLESHIP', format: 'ROUND_ROBIN' };
  const { id } = await call(host, 'createTournament', 'CreateTournamentInput', 'id', terms);
  const input = { tournamentId: id };
  for (const bot of field.bots)
    await call(bot, 'joinTournament', 'JoinTournamentInput', 'id', input);
  const pages = await openPages(url, id, VIEWERS);
  return {
    async play() {
      let left = games;
      const ended = new Promise((resolve) => (field.onEnd = () => --left === 0 && resolve()));
      await Promise.all([call(host, 'startTournament', 'TournamentInput', 'id', input), ended]);
    },
    async check() {
      const { standings } = await pages.final();
      host.close();
      const played = ({ wins, losses, forfeits }) => wins + losses - forfeits;
      if (standings.some((row) => played(row) !== 2 * (field.bots.length - 1)))
        throw new Error(`The standings lack games: ${JSON.stringify(standings)}`);
      return pages.received;
    },
  };
}

export async function tournament(options) {
  const { entrants } = options;
  const games = entrants * (entrants - 1);
  const server = await launch(WARDROOM, options);
  const field = await openField(server.url, entrants);

  async function measured(label, play) {
    const [movesBefore, before] = [field.moves, await server.usage()];
    await play();
    const [moves, after] = [field.moves - movesBefore, await server.usage()];
    const ms = after.at - before.at;
    console.error(`  ${label}: ${FIGURES.moves} ${rounded((moves * 1000) / ms)}`);
    return { moves, ms, cpuMicros: after.cpuMicros - before.cpuMicros };
  }

  // Plain games come both before and after, in case the machine's speed drifts.
  const plainGames = Math.ceil(games / 4);
  const plain = () => measured(PLAIN_GAMES, () => playPlain(field, plainGames));
  await playPlain(field, Math.max(entrants, 32));
  const before = await plain();
  const roundRobin = await openRoundRobin(server.url, field, games);
  const during = await measured(ROUND_ROBIN, roundRobin.play);
  const received = await roundRobin.check();
  const after = await plain();
  for (const bot of field.bots) bot.close();
  await server.stop();

  function figuresOf(spans, count, { updates, bytes }) {
    const total = (key) => spans.reduce((sum, span) => sum + span[key], 0);
    return {
      [FIGURES.moves]: (total('moves') * 1000) / total('ms'),
      [FIGURES.cpu]: total('cpuMicros') / total('moves'),
      Games: count,
      Seconds: total('ms') / 1000,
      'Updates a viewer': updates / VIEWERS,
      'An update, kB': bytes / Math.max(1, updates) / 1000,
    };
  }
  return {
    title: `${entrants} bots in Battleship`,
    columns: {
      [PLAIN_GAMES]: [figuresOf([before, after], 2 * plainGames, { updates: 0, bytes: 0 })],
      [ROUND_ROBIN]: [figuresOf([during], games, received)],
    },
  };
}
