import { pick } from '../../api/engine/chance.ts';
import { anyOf } from './calls.ts';
import { ABSENTEE, PEOPLE } from './world.ts';

const FORMATS = ['ROUND_ROBIN', 'SWISS', 'KNOCKOUT', 'LADDER'];

/** Mostly the shortest game, so that tournaments get to their later rounds and to their end. */
const GAMES = [
  ...[5, 5, 30].map((turnSeconds) => ({ mode: 'SEALED_BIDS', turnSeconds })),
  { mode: 'BATTLESHIP', turnSeconds: 5 },
  { mode: 'TERRITORY', territory: { size: 25, speed: 1, roundSeconds: 5 } },
];

const HOSTS = PEOPLE.filter(({ kind }) => kind === 'REGISTERED');

/** Hosts and entrants, who keep one tournament going at a time. */
export class TournamentCallers {
  #openings = [];

  constructor(world) {
    this.world = world;
  }

  /** Whatever brings a tournament nearer to its games. */
  prepare() {
    const { world } = this;
    const state = this.#anyUnfinished();
    if (!state) return this.open();
    if (state.entrants.length >= 2 && world.oneIn(2)) return this.#asHost('start', state);
    const entrant = pick(world.dice, [...PEOPLE, ABSENTEE]);
    return this.#send('join', entrant, { code: state.row.code });
  }

  /** Opens one, or sends an earlier opening again. */
  open() {
    const { world } = this;
    const earlier = world.oneIn(3) && anyOf(world.dice, this.#openings);
    if (!earlier) this.#openings.push([pick(world.dice, HOSTS), this.#anyTerms()]);
    this.#send('create', ...(earlier || this.#openings.at(-1)));
  }

  withdraw() {
    const state = this.#anyUnfinished();
    const entrant = anyOf(this.world.dice, state?.entrants ?? []);
    if (!entrant) return;
    this.#send('withdraw', hostOf(state), { tournamentId: state.row.id, accountId: entrant.id });
  }

  end(states = [this.#anyUnfinished()]) {
    for (const state of states) if (state) this.#asHost('end', state);
  }

  #anyUnfinished() {
    return anyOf(this.world.dice, this.world.oracle.unfinishedTournaments);
  }

  #anyTerms() {
    const { world } = this;
    return {
      ...pick(world.dice, GAMES),
      name: 'Cup',
      format: pick(world.dice, FORMATS),
      gamesPerPairing: pick(world.dice, [1, 2]),
      houseBots: pick(world.dice, [[], ['EASY'], ['EASY', 'MEDIUM']]),
      isPrivate: world.oneIn(4),
      startsAt: world.oneIn(4) ? world.time.now() + 5000 : null,
      requestId: `opening-${this.#openings.length + 1}`,
    };
  }

  #asHost(name, state) {
    this.#send(name, hostOf(state), state.row.id);
  }

  #send(name, account, input) {
    const { world } = this;
    const node = world.anyNode();
    const call = { name, account, input };
    const label = `${account.id}'s ${name} of a tournament`;
    world.log(`${label} goes to ${node.name}`);
    const answered = (outcome, words) => {
      if (node.isDown) return;
      world.log(`${label} ${words}`);
      world.note('tournamentAnswered', { call, ...outcome });
    };
    node.tournaments.commands[name](account, input).then(
      (row) => answered({ row }, `is answered with v${row.version}`),
      (error) => answered({ error }, `fails with ${error.code ?? error.constructor.name}`),
    );
  }
}

const hostOf = ({ row }) => HOSTS.find(({ id }) => id === row.hostId);
