// What a client may want next. A call has a `name`, an `account` and its `input`.
import fc from 'fast-check';
import { pick } from '../../api/engine/chance.ts';
import { isOpen, isOver, isWaiting } from '../../api/engine/table/game.ts';
import { viewGame } from '../../api/engine/table/view.ts';
import { anyTerms, randomAction } from '../rig/random-play.ts';
import { awaitedIn } from './oracle.ts';
import { PEOPLE } from './world.ts';

const LEVELS = ['EASY', 'MEDIUM', 'HARD'];

const TERMS = {
  ...anyTerms,
  SEALED_BIDS: fc.record({
    mode: fc.constant('SEALED_BIDS'),
    seats: fc.constantFrom([1, 2], [1, 2, 3]),
  }),
};
const TURN_BASED = Object.keys(TERMS);

const MISTAKES = [
  { type: 'fire', target: 'A1' },
  { type: 'fire', target: 'E5' },
  { type: 'fire', target: 'Z26' },
  { type: 'fireTorpedo', through: 'C3', direction: 'UP' },
  { type: 'placeShips', ships: [{ name: 'Carrier', cells: ['A1'] }], random: false, ready: true },
  { type: 'placeShips', ships: null, random: false, ready: true },
  { type: 'rollDice' },
  { type: 'move', piece: 'B1', from: null },
  { type: 'resetGame' },
  { type: 'SEALED_BIDS', move: 'bid', input: { card: 5 } },
];

export const anyOf = (dice, choices) => (choices.length > 0 ? pick(dice, choices) : undefined);

const personOf = (accountId) => PEOPLE.find(({ id }) => id === accountId);

/** Mostly someone at the table, and now and then anyone. */
function someoneFor(world, game) {
  const seated = game.players.flatMap(({ accountId }) => personOf(accountId) ?? []);
  return pick(world.dice, seated.length === 0 || world.oneIn(4) ? PEOPLE : seated);
}

function termsFor({ dice }, mode) {
  if (mode === 'TERRITORY') {
    return { mode, territory: { size: 25, speed: 1, bots: dice.below(4), roundSeconds: 8 } };
  }
  const draw = { seed: dice.below(2 ** 30), numRuns: 1, unbiased: true };
  const [{ seats, ...terms }] = fc.sample(TERMS[mode], draw);
  if (mode === 'SEALED_BIDS') terms.seats = seats.length;
  const houseBots = seats.slice(1 + dice.below(seats.length)).map(() => pick(dice, LEVELS));
  return { ...terms, houseBots, turnSeconds: pick(dice, [5, 30, null, 900]) };
}

/** A call at one of the games that `suit`, if there is any. */
const atTable = (name, suit, details) => (world) => {
  const game = anyOf(world.dice, world.oracle.games.filter(suit));
  if (!game) return undefined;
  const gameId = game.config.id;
  const { account = someoneFor(world, game), input, action } = details?.(world, game) ?? {};
  return { name, gameId, account, action, input: { gameId, ...action, ...input } };
};

const asHost = (world, { config }) => (world.oneIn(5) ? undefined : personOf(config.hostId));

const peopleAwaitedIn = (game) => awaitedIn(game).filter(({ botLevel }) => !botLevel);

export const calls = {
  create(world) {
    const { dice } = world;
    const terms = termsFor(world, pick(dice, [...TURN_BASED, ...TURN_BASED, 'TERRITORY']));
    const input = { ...terms, isPrivate: world.oneIn(3), watchOnly: world.oneIn(8) };
    return { name: 'create', account: pick(dice, PEOPLE), input };
  },

  quickPlay: ({ dice }) => ({
    name: 'quickPlay',
    account: pick(dice, PEOPLE),
    input: { mode: pick(dice, TURN_BASED) },
  }),

  join: atTable('join', isOpen, (world, { config }) => ({
    account: pick(world.dice, PEOPLE),
    input: world.oneIn(2) ? {} : { gameId: null, code: config.code },
  })),

  addHouseBot: atTable('addHouseBot', isWaiting, (world, game) => ({
    account: asHost(world, game),
    input: { level: pick(world.dice, LEVELS) },
  })),

  start: atTable('start', isWaiting, (world, game) => ({ account: asHost(world, game) })),
  leave: atTable('leave', (game) => !isOver(game)),
  rematch: atTable('rematch', isOver),

  move: atTable(
    'move',
    (game) => peopleAwaitedIn(game).length > 0,
    (world, game) => {
      const { accountId } = pick(world.dice, peopleAwaitedIn(game));
      return {
        account: personOf(accountId),
        action: randomAction(viewGame(game, accountId).state, world.dice, game.config.mode),
        input: { expectedVersion: world.oneIn(4) ? game.version - world.dice.below(2) : null },
      };
    },
  ),

  /** It may happen to be legal. */
  mistake: atTable(
    'move',
    (game) => !isOver(game),
    ({ dice }) => ({ action: pick(dice, MISTAKES) }),
  ),
};

export function carryOut({ lobby, play }, { name, account, input, action }) {
  if (name === 'move') return play.move(account.id, input, action);
  return name in lobby ? lobby[name](account, input) : play[name](account.id, input);
}
