import { orThrow, Refusal } from '../../api/engine/refusal.ts';
import * as decide from '../../api/engine/table/decide.ts';
import { record } from '../../api/engine/table/evolve.ts';
import { moveContext, openTable, rulesOf } from '../../api/engine/table/game.ts';
import { sitDown } from '../../api/engine/table/seats.ts';
import { viewEvent, viewGame } from '../../api/engine/table/view.ts';
import { chanceFrom } from '../../api/runtime/chance.ts';
import { FLEET, seedOf } from './fleets.ts';
import { settingsFor, types } from './games.ts';

const accountIn = (seat) => `player ${seat}`;

/** A started game with no runtime around it: the rules alone. */
export class Table {
  events = [];
  now = 0;

  /**
   * `seats` are taken in their order, those in `house` by house bots. `wins` are the host's, and
   * `settings` replace what the terms give. The other terms are those of `createGame`.
   */
  constructor(seed = seedOf('table'), terms = {}) {
    const { mode = 'BATTLESHIP', seats = [1, 2], house = [], wins = 0, settings, ...asked } = terms;
    this.chance = chanceFrom(seed);
    this.game = openTable(types.get(mode), {
      id: 'game',
      mode,
      settings: {
        ...orThrow(settingsFor({ mode, ...asked }, { wins, isProgram: false })),
        ...settings,
      },
      hostId: accountIn(seats[0]),
      isPrivate: false,
      code: 'AAAAAA',
      seed,
      commitment: '',
      createdAt: 0,
      rematchOf: null,
      tournamentId: null,
      tournamentRound: null,
      keptSeats: [],
    });
    const requests = seats.map((seat) => ({
      seat,
      participant: {
        accountId: accountIn(seat),
        username: accountIn(seat),
        botLevel: house.includes(seat) ? 'EASY' : null,
        ownerId: null,
      },
    }));
    orThrow(this.#record(sitDown(this.game, requests), null));
    if (this.game.status !== 'STARTED') {
      orThrow(this.#record(decide.start(this.game, accountIn(seats[0])), null));
    }
  }

  /** Both have placed in Battleship, and `seat` is to fire. */
  static firing({ seat = 1, fleets = [FLEET, FLEET] } = {}) {
    for (let attempt = 0; ; attempt++) {
      const table = new Table(seedOf(attempt));
      fleets.forEach((ships, index) => orThrow(table.place(index + 1, { ships })));
      if (table.turn === seat) return table;
    }
  }

  /** From now on the draws are these, in order, whatever their labels. */
  willDraw(...draws) {
    this.chance = () => ({ below: () => draws.shift() });
  }

  get turn() {
    return rulesOf(this.game).turn(this.game.position);
  }

  /** The lowest seat that the game waits for; undefined once it is over. */
  get awaited() {
    const { players, position, result } = this.game;
    const isAwaited = ({ seat }) => rulesOf(this.game).expects(position, seat);
    return result ? undefined : players.find(isAwaited)?.seat;
  }

  /** Gives the refusal, or the action's facts as the actor sees them. */
  act(seat, action) {
    return this.#record(decide.play(this.game, seat, action, this.#context), seat);
  }

  place(seat, asked) {
    return this.act(seat, {
      type: 'placeShips',
      ships: null,
      random: false,
      ready: true,
      ...asked,
    });
  }

  fire(seat, target, asked) {
    return this.act(seat, { type: 'fire', target, ...asked });
  }

  leave(seat) {
    return this.#record(decide.leave(this.game, accountIn(seat), this.#context), seat);
  }

  timeOut() {
    this.now = this.game.clock.deadline;
    return this.#record(decide.timeOut(this.game, this.#context), null);
  }

  view(seat) {
    return viewGame(this.game, seat ? accountIn(seat) : null);
  }

  state(seat) {
    return rulesOf(this.game).view(this.game.position, seat);
  }

  history(seat) {
    return this.events.map((event) => viewEvent(this.game, event, seat));
  }

  get #context() {
    return moveContext(this.game, this.now, this.chance);
  }

  #record(decision, actor) {
    if (decision instanceof Refusal) return decision;
    const { game, events } = record(this.game, decision, this.now, actor);
    this.game = game;
    this.events.push(...events);
    return events.map((event) => viewEvent(game, event, actor).fact);
  }
}
