import { orThrow, Refusal } from '../../api/games/refusal.ts';
import * as decide from '../../api/games/table/decide.ts';
import { record } from '../../api/games/table/evolve.ts';
import { openTable } from '../../api/games/table/game.ts';
import { sitDown } from '../../api/games/table/seats.ts';
import { viewEvent, viewGame } from '../../api/games/table/view.ts';
import { chanceFrom } from '../../api/hall/chance.ts';
import { FLEET, seedOf } from './fleets.ts';

const ACCOUNTS = { 1: 'ann', 2: 'bob' };

/** A started game of Battleship with no hall around it: the rules alone. */
export class Table {
  events = [];

  constructor(seed = seedOf('table')) {
    this.moment = { now: 0, chance: chanceFrom(seed) };
    this.game = openTable({
      id: 'game',
      mode: 'BATTLESHIP',
      settings: { turnSeconds: 90 },
      hostId: 'ann',
      isPrivate: false,
      code: 'AAAAAA',
      seed,
      commitment: '',
      createdAt: 0,
      rematchOf: null,
      keptSeats: [],
    });
    const seats = Object.values(ACCOUNTS).map((name) => ({
      entrant: { accountId: name, username: name, botLevel: null },
    }));
    this.#record(sitDown(this.game, seats), null);
  }

  /** Both have placed, and `seat` is to fire. */
  static firing({ seat = 1, fleets = [FLEET, FLEET] } = {}) {
    for (let attempt = 0; ; attempt++) {
      const table = new Table(seedOf(attempt));
      fleets.forEach((ships, index) => orThrow(table.place(index + 1, { ships })));
      if (table.turn === seat) return table;
    }
  }

  get turn() {
    return this.view(null).playerTurn?.seat ?? null;
  }

  /** Gives the refusal, or the action's facts as the actor sees them. */
  act(seat, action) {
    return this.#record(decide.play(this.game, seat, action, this.moment), seat);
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

  fire(seat, target) {
    return this.act(seat, { type: 'fire', target });
  }

  leave(seat) {
    return this.#record(decide.leave(this.game, ACCOUNTS[seat], this.moment), seat);
  }

  timeOut() {
    return this.#record(decide.timeOut(this.game, this.moment), null);
  }

  view(seat) {
    return viewGame(this.game, ACCOUNTS[seat] ?? null);
  }

  history(seat) {
    return this.events.map((event) => viewEvent(this.game, event, seat));
  }

  #record(decision, actor) {
    if (decision instanceof Refusal) return decision;
    const { game, events } = record(this.game, decision, this.moment.now, actor);
    this.game = game;
    this.events.push(...events);
    return events.map((event) => viewEvent(game, event, actor).fact);
  }
}
