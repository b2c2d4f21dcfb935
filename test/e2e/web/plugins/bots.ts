import { defineGame, z } from 'wardroom-server/game';

/** Simultaneous, with scores and every kind of setting, and named as a page of the client is. */
export default defineGame({
  name: 'bots',
  title: 'Sealed Offers',
  rules: `# Aim

Offer the **most**. <b id="raw">Raw</b> <script>alert(1)</script>

[Run](javascript:alert(1)), [read](https://example.com/rules), ![a far picture](https://example.com/a.png)`,
  players: { min: 2, max: 3 },
  turnSeconds: 75,
  settings: z.object({
    rounds: z.int().min(1).max(3).default(1),
    bonus: z.number().min(0).max(100).default(0),
    isLoud: z.boolean().default(false).describe('Shout the offers'),
    coin: z.enum(['gold', 'silver']).default('gold'),
    motto: z.string().default('Onward'),
    luckyNumbers: z.array(z.int()).default([7]),
  }),
  setup: ({ seats, settings: { rounds, bonus } }) => ({
    rounds,
    waiting: seats,
    scores: Object.fromEntries(seats.map((seat) => [seat, bonus])),
  }),
  toAct: ({ waiting }) => waiting,
  moves: {
    offer: {
      input: z.object({ coins: z.int() }),
      legal: () => [1, 2, 3].map((coins) => ({ coins })),
      play(state, { coins }, { seat }) {
        state.scores[seat] += coins;
        state.waiting = state.waiting.filter((each) => each !== seat);
        if (state.waiting.length > 0 || --state.rounds === 0) return;
        state.waiting = Object.keys(state.scores).map(Number);
      },
    },
  },
  result: ({ rounds, scores }) => (rounds === 0 ? { scores } : null),
  view: ({ rounds }) => ({ rounds }),
});
