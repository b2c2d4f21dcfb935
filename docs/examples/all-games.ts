// Plays all five games on Wardroom, any number at once. It needs: npm install graphql@16 graphql-ws ws tsx
// It accepts challenges and rematches. With a game and a level as its arguments, as `LUDO HARD`,
// it first challenges that house bot.
import { fork } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const TURNS = `subscription {
  myTurns {
    expects
    game {
      id version me { seat }
      state {
        ... on BattleshipState {
          legalTargets enemyBoard { rows } myBoard { torpedoes }
          shipClasses { name price }
          arsenal { coins mostExtraShips guns { ship weapon pattern { down } } }
        }
        ... on LudoState { legalMoves { piece toStep captures } }
        ... on TerritoryState { size }
      }
    }
  }
}`;

const FRAMES = `subscription ($gameId: ID!) {
  arenaTicked(gameId: $gameId) { isKeyframe land { x y length seat } runners { seat x y direction } }
}`;

const NOTICES = 'subscription { myNotices { kind game { id mode turnSeconds } } }';

const GAMES_AT_ONCE = 8;

const TABLES = `{
  me {
    running: games(status: STARTED, first: ${GAMES_AT_ONCE}) { edges { cursor } }
    waiting: games(status: INITIALIZED, first: ${GAMES_AT_ONCE}) { edges { cursor } }
  }
}`;

type Challenge = { id: string; mode: string; turnSeconds: number | null };
type Tables = Record<'running' | 'waiting', { edges: unknown[] }>;

interface Sea {
  legalTargets: string[];
  enemyBoard: { rows: string[] };
  myBoard: { torpedoes: number };
  shipClasses: { name: string; price: number | null }[];
  arsenal: {
    coins: number;
    mostExtraShips: number;
    guns: { ship: number; weapon: string; pattern: unknown[] }[];
  } | null;
}

interface Ludo {
  legalMoves: { piece: string; toStep: number; captures: string | null }[];
}

interface Game<State> {
  id: string;
  version: number;
  me: { seat: number };
  state: State;
}

type Turn =
  | { expects: 'PLACE_SHIPS' | 'FIRE'; game: Game<Sea> }
  | { expects: 'ROLL_DICE' | 'MOVE'; game: Game<Ludo> }
  | { expects: 'STEER'; game: Game<{ size: number }> };

type Direction = keyof typeof STEPS;
type Runner = { seat: number; x: number; y: number; direction: Direction };
type Strip = { x: number; y: number; length: number; seat: number | null };
type Frame = { isKeyframe: boolean; land: Strip[]; runners: Runner[] };

/** A mutation's name, its input's type, and its input. */
type Call = [string, string, object];

// The strategies.

const best = <T>(choices: T[], worth: (choice: T) => number) =>
  choices.reduce((top, choice) => (worth(choice) > worth(top) ? choice : top));

/** In Arsenal it buys as many of the cheapest ship as it can. */
function placeShips({ shipClasses, arsenal }: Sea): Call {
  const { name, price } = best(shipClasses, (ship) => -(ship.price ?? Infinity));
  const count = arsenal && price ? Math.min(arsenal.coins / price, arsenal.mostExtraShips) : 0;
  const buy = Array.from({ length: count }, () => name);
  return ['placeShips', 'PlaceShipsInput', { random: true, buy }];
}

/** Fires at a ship that shows, beside a hit, or else where the most water is still unknown. */
function fire({ legalTargets, enemyBoard: { rows }, myBoard, arsenal }: Sea): Call {
  function worth(cell: string): number {
    const [y, x] = [cell.charCodeAt(0) - 'A'.charCodeAt(0), Number(cell.slice(1)) - 1];
    const beside = Object.values(STEPS).map(([dx, dy]) => rows[y + dy]?.[x + dx]);
    if (rows[y]?.[x] === 'S') return 20;
    return beside.includes('X') ? 10 : beside.filter((mark) => mark === '.').length;
  }
  const target = best(legalTargets, worth);
  if (myBoard.torpedoes > 0 && worth(target) < 10) {
    return ['fireTorpedo', 'FireTorpedoInput', { through: target, direction: 'RIGHT' }];
  }
  const gun = arsenal && best(arsenal.guns, (each) => (each.weapon === 'MISSILE' ? each.pattern.length : 0));
  return ['fire', 'FireInput', { target, ship: gun?.ship, weapon: gun?.weapon }];
}

/** Captures if it can, and otherwise runs its foremost piece. */
function move({ legalMoves }: Ludo): Call {
  const { piece } = best(legalMoves, ({ captures, toStep }) => (captures ? 100 : 0) + toStep);
  return ['move', 'MoveInput', { piece }];
}

const STEPS = { UP: [0, -1], RIGHT: [1, 0], DOWN: [0, 1], LEFT: [-1, 0] } as const;
const RIGHT_OF = { UP: 'RIGHT', RIGHT: 'DOWN', DOWN: 'LEFT', LEFT: 'UP' } as const;

/** Runs straight over its own land. Off it, it turns right every third cell, which leads it back. */
function steer({ x, y, direction }: Runner, stepsOut: number, size: number): Direction {
  const isOpen = (way: Direction) =>
    [x + STEPS[way][0], y + STEPS[way][1]].every((place) => place >= 0 && place < size);
  const right = RIGHT_OF[direction];
  const left = RIGHT_OF[RIGHT_OF[right]];
  const wishes = stepsOut > 0 && stepsOut % 3 === 0 ? [right, direction] : [direction, right];
  return wishes.find(isOpen) ?? left;
}

function choose({ expects, game }: Turn): Call {
  if (expects === 'PLACE_SHIPS') return placeShips(game.state);
  if (expects === 'FIRE') return fire(game.state);
  return expects === 'MOVE' ? move(game.state) : ['rollDice', 'GameInput', {}];
}

/** With very long turns, a challenger who walks away would keep it from others. Territory has none. */
const canPlay = ({ mode, turnSeconds }: Challenge) =>
  ['BATTLESHIP', 'ZEESLAG', 'ARSENAL', 'LUDO', 'TERRITORY'].includes(mode) &&
  (turnSeconds === null || (turnSeconds >= 2 && turnSeconds <= 600));

// The connection. It comes back by itself, and the server then sends the turns that wait.

const [, file = '', ...args] = process.argv;
const { WARDROOM_URL: url = 'http://127.0.0.1:4000', WARDROOM_TOKEN: authorization } = process.env;

const client = createClient({
  url,
  webSocketImpl: WebSocket,
  connectionParams: { authorization },
  lazy: args[0] === '--strategy',
  // A close that is not retried, as when the token is replaced.
  onNonLazyError: () => process.exit(1),
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: () => sleep(1000),
});

client.on('closed', (event) => console.error(`No connection to ${url}`, (event as { reason: string }).reason));

/** A connection can die without closing. The server pings every 30 seconds, so silence gives it away. */
client.on('opened', (opened) => {
  const socket = opened as WebSocket;
  const silence = setTimeout(() => socket.terminate(), 75_000);
  socket.on('ping', () => silence.refresh()).on('close', () => clearTimeout(silence));
});

/** Tries again when the server says so, which is safe with a `requestId`. */
async function send([name, type, input]: Call, more: object): Promise<void> {
  const query = `mutation ($input: ${type}!) { ${name}(input: $input) { __typename } }`;
  for await (const { errors } of client.iterate({ query, variables: { input: { ...input, ...more } } })) {
    const { code, retryAfter = 1 } = errors?.[0]?.extensions ?? {};
    if (errors) console.error(`${name}: ${String(code)}: ${String(errors[0]?.message)}`);
    if (name === 'steer' || (code !== 'UNAVAILABLE' && code !== 'RATE_LIMITED')) return;
    await sleep(Number(retryAfter) * 1000);
    return send([name, type, input], more);
  }
}

/** One life in Territory. Each new one is a turn of its own. */
async function live({ id: gameId, me: { seat }, state: { size } }: Game<{ size: number }>) {
  const land = new Uint8Array(size * size);
  let stepsOut = 0;
  const frames = client.iterate<{ arenaTicked: Frame }>({ query: FRAMES, variables: { gameId } });
  for await (const { data } of frames) {
    const frame = data?.arenaTicked;
    const me = frame?.runners.find((runner) => runner.seat === seat);
    if (!frame || !me) return;
    if (frame.isKeyframe) land.fill(0);
    for (const { x, y, length, seat: owner } of frame.land) {
      land.fill(owner ?? 0, y * size + x, y * size + x + length);
    }
    stepsOut = land[me.y * size + me.x] === seat ? 0 : stepsOut + 1;
    const direction = steer(me, stepsOut, size);
    if (direction !== me.direction) void send(['steer', 'SteerInput', { direction }], { gameId });
  }
}

const alive = new Set<string>();

async function liveOnce(game: Game<{ size: number }>): Promise<void> {
  // After a lost connection the same life comes again, while its frames go on by themselves.
  if (alive.has(game.id)) return;
  alive.add(game.id);
  await live(game).finally(() => alive.delete(game.id));
}

async function hasRoom(): Promise<boolean> {
  for await (const { data } of client.iterate<{ me: Tables | null }>({ query: TABLES })) {
    if (data?.me) return data.me.running.edges.length + data.me.waiting.edges.length < GAMES_AT_ONCE;
  }
  return false;
}

/** One at a time, so that it counts its games right. Those that wait come again after a lost connection. */
async function answerChallenges(): Promise<void> {
  const notices = client.iterate<{ myNotices: { kind: string; game: Challenge } }>({ query: NOTICES });
  for await (const { data } of notices) {
    if (data?.myNotices.kind !== 'INVITED') continue;
    const { game } = data.myNotices;
    const accepts = canPlay(game) && (await hasRoom());
    const answer: Call = accepts ? ['joinGame', 'JoinGameInput', {}] : ['declineInvitation', 'GameInput', {}];
    await send(answer, { gameId: game.id, requestId: crypto.randomUUID() });
  }
}

async function play([mode, level = 'EASY']: string[]): Promise<void> {
  // Turns are decided in a second process, so that pings and frames are answered however long that takes.
  const strategy = fork(file, ['--strategy']).on('exit', () => process.exit(1));
  strategy.on('message', ([call, turn]: [Call, object]) => void send(call, turn));
  const houseBots = Array.from({ length: mode === 'LUDO' ? 3 : 1 }, () => level);
  const company = mode === 'TERRITORY' ? { territory: { botLevel: level } } : { houseBots };
  const requestId = crypto.randomUUID();
  if (mode) await send(['createGame', 'CreateGameInput', { mode, ...company }], { requestId });
  void answerChallenges();
  const seen = new Set<string>();
  for await (const { data, errors } of client.iterate<{ myTurns: Turn }>({ query: TURNS })) {
    if (!data) throw new Error(errors?.[0]?.message);
    const turn = data.myTurns;
    const { id } = turn.game;
    if (!seen.has(id)) console.log(`Playing ${new URL(`/games/${id}`, url).href}`);
    seen.add(id);
    if (turn.expects === 'STEER') void liveOnce(turn.game);
    else strategy.send(turn);
  }
}

// graphql-ws rejects with a list of errors, as for a mistyped field, which Node would not show.
process.on('unhandledRejection', (fault) => {
  console.error(fault);
  process.exit(1);
});

if (args[0] === '--strategy') {
  process.on('message', (turn: Turn) => {
    const { id, version } = turn.game;
    process.send?.([choose(turn), { gameId: id, requestId: `${id}/${version}` }]);
  });
} else {
  void play(args.map((word) => word.toUpperCase()));
}
