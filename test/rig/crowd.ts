import { EventEmitter, once } from 'node:events';
import { expect } from 'vitest';
import { diceOf } from './fleets.ts';
import { ReconnectingClient, valueOf } from './reconnecting-client.ts';
import { mutationOf, nextMove, POSITION } from './moves.ts';
import { countTo, EVENT } from './operations.ts';

const EVENTS = `${EVENT}
  ... on DiceRolled { seat value }
  ... on PieceMoved { seat move { piece toStep captures } }
  ... on FlagSet { seat ship color }
  ... on LevelTwoAsked { seat }
  ... on MovePlayed { seat name input }`;

const ANSWER = `game { id code version me { seat } } events { ${EVENTS} }`;

const following = (more) => `subscription ($gameId: ID!, $afterVersion: Int) {
  gameUpdated(gameId: $gameId, afterVersion: $afterVersion) {
    game { ${POSITION} ${more} } events { ${EVENTS} }
  }
}`;

const HISTORY = `query ($gameId: ID!, $afterVersion: Int) {
  game(id: $gameId) { events(afterVersion: $afterVersion, first: 200) { ${EVENTS} } }
}`;

/** Two tables of each turn-based mode, one of them with a house bot. */
const TABLES = [
  ...['BATTLESHIP', 'ZEESLAG', 'ARSENAL'].flatMap((mode) => [
    { players: 2, terms: { mode } },
    { players: 1, terms: { mode, houseBots: ['MEDIUM'] } },
  ]),
  { players: 3, terms: { mode: 'LUDO', ludo: { seats: 3 } } },
  { players: 1, terms: { mode: 'LUDO', ludo: { seats: 2 }, houseBots: ['MEDIUM'] } },
];

/** For a server that has loaded Sealed Bids. */
export const PLUGIN_TABLES = [
  {
    players: 2,
    terms: { mode: 'SEALED_BIDS', seats: 3, houseBots: ['MEDIUM'] },
    fields: 'legalMoves { move input }',
  },
];

/** One player's part in one game, with all that the server has told them of it. */
class Part {
  /** Each has the call's `name`, `input` and `sentAt`, and the `events` of its answer. */
  answers = [];
  /** Answered calls that were sent again after a break: the `first` events, and those `again`. */
  repeats = [];
  /** The events of the subscription. */
  received = [];

  constructor(client, label, onAnswer) {
    Object.assign(this, { client, label, onAnswer, dice: diceOf(label), calls: 0 });
  }

  async call(name, fields) {
    const input = { ...fields, requestId: `${this.label} ${this.calls++}` };
    const { sentAt, ...result } = await this.client.send(mutationOf(name, ANSWER), { input });
    const { game, events } = valueOf(result);
    Object.assign(this, { gameId: game.id, seat: game.me.seat });
    this.answers.push({ name, input, sentAt, events });
    this.onAnswer();
    return game;
  }

  /** `more` are fields to follow besides the usual ones. */
  async playOut(more) {
    const { gameId } = this;
    let [starts, startsHandled, actedAt] = [0, 1, 0];
    const resume = () => (starts++, { gameId, afterVersion: this.received.at(-1)?.version ?? 0 });
    for await (const result of this.client.watch(following(more), resume)) {
      const { game, events } = valueOf(result);
      this.received.push(...events);
      if (startsHandled < starts) {
        startsHandled = starts;
        await this.#repeatLastCall();
      }
      const move = game.version >= actedAt && nextMove(game, this.dice);
      if (move) actedAt = await this.#make(move, game);
    }
  }

  /** The game's events as they are stored now. */
  async history() {
    const events = [];
    for (;;) {
      const page = await this.client.ask(HISTORY, {
        gameId: this.gameId,
        afterVersion: events.length,
      });
      if (page.events.length === 0) return events;
      events.push(...page.events);
    }
  }

  async #make([name, fields], { id: gameId, version, state }) {
    try {
      return (await this.call(name, { gameId, ...fields })).version;
    } catch (refusal) {
      // The one clock that `turnSeconds` does not lengthen can run out on a busy machine.
      const isLate = ['NOT_YOUR_TURN', 'WRONG_PHASE'].includes(refusal.code);
      if (isLate && state.myBoard?.arsenal?.secondChance) return version + 1;
      throw refusal;
    }
  }

  /** As a client would whose answer was lost on the way. */
  async #repeatLastCall() {
    const { name, input, events: first } = this.answers.at(-1);
    const { events: again } = await this.client.ask(mutationOf(name, ANSWER), { input });
    this.repeats.push({ first, again });
  }
}

/**
 * Players who keep every turn-based mode busy over sockets, one rated game after another. They
 * reconnect, resume their subscriptions, and send again what had no answer, with its `requestId`.
 */
export class Crowd {
  /** Each has its `mode`, and the `parts` of its players. */
  games = [];
  #emitter = new EventEmitter();
  #answers = 0;
  #isLeaving = false;
  #playing;

  /** `locate` gives the server's address, once there is a server. */
  constructor(locate, seed, moreTables = []) {
    this.#playing = Promise.all(
      [...TABLES, ...moreTables].map((table, index) =>
        this.#keepBusy(locate, table, `${seed}/${index}`),
      ),
    );
    this.#playing.catch(() => {});
  }

  /** Waits for so many more answers. It rejects if a player was refused. */
  async answered(count) {
    const goal = this.#answers + count;
    const reached = async () => {
      while (this.#answers < goal) await once(this.#emitter, 'answer');
    };
    await Promise.race([reached(), this.#playing]);
  }

  /** Plays the running games to their end, and opens no more. */
  async finish() {
    this.#isLeaving = true;
    await this.#playing;
  }

  async #keepBusy(locate, { players, terms, fields = '' }, label) {
    const clients = await Promise.all(countTo(players).map((n) => signUp(locate, `${label}/${n}`)));
    const onAnswer = () => this.#emitter.emit('answer', ++this.#answers);
    for (let number = 1; !this.#isLeaving; number++) {
      const parts = clients.map(
        (client, n) => new Part(client, `${label}/${n}/${number}`, onAnswer),
      );
      const [host, ...guests] = parts;
      this.games.push({ mode: terms.mode, parts });
      const { code } = await host.call('createGame', { ...terms, turnSeconds: 3600 });
      await Promise.all(guests.map((guest) => guest.call('joinGame', { code })));
      await Promise.all(parts.map((part) => part.playOut(fields)));
    }
  }
}

/** A bot account with an owner of its own, so that its games are rated. */
export async function signUp(locate, username) {
  const tokenFrom = async (name, token, input) =>
    (await new ReconnectingClient(locate, token).ask(mutationOf(name, 'token'), { input })).token;
  const owner = await tokenFrom('signInAsGuest', undefined, { username: 'Owner' });
  return new ReconnectingClient(locate, await tokenFrom('createBot', owner, { username }));
}

/** Events that only a call by their seat's player makes. */
const DEEDS =
  /PlayerJoined|ShipsPlaced|ShotFired|FlagSet|LevelTwoAsked|DiceRolled|PieceMoved|MovePlayed/;

/** Holds what a player was told of a finished game against what is stored. */
export async function checkPart(part) {
  const stored = await part.history();
  const told = part.answers.flatMap(({ events }) => events);
  const deeds = (events) =>
    events.filter(({ __typename, seat }) => DEEDS.test(__typename) && seat === part.seat);
  const at = (what) => `${what}, for player ${part.label}`;

  expect(
    told.map(({ version }) => stored[version - 1]),
    at('every answer is stored'),
  ).toEqual(told);
  expect(deeds(stored), at('each call acted once')).toEqual(deeds(told));
  for (const { first, again } of part.repeats) expect(again, at('a retry')).toEqual(first);
  expect(part.received, at('the subscription had each event once')).toEqual(stored);
  expect(stored.at(-1).result?.reason, at('the game ended')).toMatch(/^(PLAYED_OUT|OUT_OF_.*)$/);
}
