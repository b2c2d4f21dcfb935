import { defineGame, type Random, refuse, z } from 'wardroom-server/game';

const FACES = [1, 2, 3, 4, 5, 6];

interface Bid {
  seat: number;
  count: number;
  face: number;
}

interface Hand {
  seat: number;
  dice: number[];
}

// Sorted, so that a hand is easy to read.
const roll = (count: number, random: Random) => Array.from({ length: count }, () => random.pick(FACES)).sort();

const allDice = (hands: Hand[]) => hands.flatMap(({ dice }) => dice);

const isHigher = (count: number, face: number, bid: Bid | null) =>
  !bid || count > bid.count || (count === bid.count && face > bid.face);

/** The first seat from this one on that still has dice. */
function firstFrom(hands: Hand[], seat: number) {
  const alive = hands.filter(({ dice }) => dice.length > 0);
  return (alive.find((hand) => hand.seat >= seat) ?? alive[0])?.seat ?? seat;
}

export default defineGame({
  name: 'liars-dice',
  title: 'Liar’s Dice',
  description: 'Bid on dice that you cannot see',
  rules: `Everyone rolls their dice, and sees only their own. In your turn, do one of two things:

- **Bid** that the whole table has at least so many dice of one face. A bid must have a higher count than the last, or the same count and a higher face.
- **Challenge** the last bid. All dice are shown. If the bid was true you lose a die, and if not, the bidder does.

Then everyone rolls again, and the loser begins. The last player with dice wins.`,
  players: { min: 2, max: 6 },
  settings: z.object({ dice: z.int().min(1).max(5).default(3).describe('Dice for each player') }),

  setup: ({ seats, settings, random }) => ({
    hands: seats.map((seat) => ({ seat, dice: roll(settings.dice, random) })),
    turn: Math.min(...seats),
    bid: null as Bid | null,
    lastRound: null as { hands: Hand[]; bid: Bid; loser: number } | null,
  }),

  // Seats drop out, and a loser begins, so the usual order will not do.
  toAct: ({ turn }) => [turn],

  moves: {
    bid: {
      // A game that has `view` keeps each move from the other seats, unless it says this.
      isPublic: true,
      input: z.object({ count: z.int().min(1), face: z.int().min(1).max(6) }),
      legal: ({ hands, bid }) =>
        allDice(hands)
          .flatMap((_, index) => FACES.map((face) => ({ count: index + 1, face })))
          .filter(({ count, face }) => isHigher(count, face, bid)),
      play(state, { count, face }, { seat }) {
        if (!isHigher(count, face, state.bid)) return refuse('Bid a higher count, or the same count of a higher face.');
        state.bid = { seat, count, face };
        state.turn = firstFrom(state.hands, seat + 1);
      },
    },
    challenge: {
      isPublic: true,
      legal: ({ bid }) => (bid ? [{}] : []),
      play(state, _, { seat, random }) {
        const { hands, bid } = state;
        if (!bid) return refuse('Nobody has bid yet.');
        const wasTrue = allDice(hands).filter((face) => face === bid.face).length >= bid.count;
        const loser = wasTrue ? seat : bid.seat;
        const diceLeft = (hand: Hand) => hand.dice.length - (hand.seat === loser ? 1 : 0);
        state.lastRound = { hands, bid, loser };
        state.hands = hands.map((hand) => ({ ...hand, dice: roll(diceLeft(hand), random) }));
        state.bid = null;
        state.turn = firstFrom(state.hands, loser);
      },
    },
  },

  result({ hands }) {
    const [first, second] = hands.filter(({ dice }) => dice.length > 0);
    return first && !second ? { winner: first.seat } : null;
  },

  // Another player's dice show as 0.
  view: (state, seat) => ({
    ...state,
    hands: state.hands.map((hand) => (hand.seat === seat ? hand : { ...hand, dice: hand.dice.map(() => 0) })),
  }),

  // The house bots search through many such guesses, and never see the real dice.
  guess: (view, _, random) => ({
    ...view,
    hands: view.hands.map((hand) => ({ ...hand, dice: hand.dice.map((face) => face || random.pick(FACES)) })),
  }),

  text({ hands, bid, lastRound }) {
    const drawn = (all: Hand[]) =>
      all.map(({ seat, dice }) => `Seat ${seat}: ${dice.map((face) => face || '?').join(' ') || 'out'}`);
    const named = ({ seat, count, face }: Bid) => `Seat ${seat} bid ${count} × ${face}.`;
    const before = lastRound
      ? ['', `Last round: ${named(lastRound.bid)} Seat ${lastRound.loser} lost a die.`, ...drawn(lastRound.hands)]
      : [];
    return [...drawn(hands), bid ? named(bid) : 'Nobody has bid yet.', ...before].join('\n');
  },
});
