// A plug-in with hidden state, chance, simultaneous turns, and scores that can be negative.
import { defineGame, z } from 'wardroom-server/game';

const CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const ROUNDS = 3;

const drawPrize = (random) => random.int(10) - 4;
const mine = ({ players }, seat) => players.find((player) => player.seat === seat);

/** A fold is a bid of 0. The highest bid takes the prize, unless it is tied. */
function seal(state, seat, card, bid, random) {
  const { players } = state;
  const player = mine(state, seat);
  Object.assign(player, { bid, hand: player.hand.filter((each) => each !== card) });
  if (players.some((each) => each.bid === null)) return;
  const [first, second] = players.toSorted((a, b) => b.bid - a.bid);
  if (first.bid > second.bid) first.score += state.prize;
  for (const each of players) each.bid = null;
  state.prize = drawPrize(random);
  state.round++;
}

export default defineGame({
  name: 'sealed-bids',
  title: 'Sealed Bids',
  players: { min: 2, max: 4 },
  setup: ({ seats, random }) => ({
    players: seats.map((seat) => ({
      seat,
      hand: random.shuffle(CARDS).slice(0, ROUNDS),
      bid: null,
      score: 0,
    })),
    prize: drawPrize(random),
    round: 0,
  }),
  toAct: ({ players }) => players.filter(({ bid }) => bid === null).map(({ seat }) => seat),
  moves: {
    bid: {
      input: z.object({ card: z.int() }),
      legal: (state, { seat }) => mine(state, seat).hand.map((card) => ({ card })),
      play: (state, { card }, { seat, random }) => seal(state, seat, card, card, random),
    },
    fold: {
      legal: () => [{}],
      play: (state, _, { seat, random }) => seal(state, seat, mine(state, seat).hand[0], 0, random),
    },
  },
  result: ({ round, players }) =>
    round < ROUNDS
      ? null
      : { scores: Object.fromEntries(players.map(({ seat, score }) => [seat, score])) },
  view: ({ players, prize, round }, viewer) => ({
    players: players.map(({ seat, hand, bid, score }) =>
      seat === viewer ? { seat, hand, bid, score } : { seat, hasBid: bid !== null, score },
    ),
    prize,
    round,
  }),
  guess: (view, _, random) => ({
    ...view,
    players: view.players.map(({ seat, hand, bid, hasBid, score }) => ({
      seat,
      hand: hand ?? random.shuffle(CARDS).slice(view.round + Number(hasBid), ROUNDS),
      bid: hand ? bid : hasBid ? random.pick(CARDS) : null,
      score,
    })),
  }),
});
