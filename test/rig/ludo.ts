import { Table } from './table.ts';

/** A game of Ludo whose pieces stand at the given steps, and whose rolls the test chooses. */
export class LudoTable extends Table {
  constructor(steps = {}, { seats = [1, 2], house, ...ludo } = {}) {
    super(undefined, { mode: 'LUDO', seats, house, ludo });
    const { position } = this.game;
    const pieces = position.pieces.map((piece) => ({ ...piece, step: steps[piece.name] ?? 0 }));
    this.game = { ...this.game, position: { ...position, pieces } };
  }

  roll(value, seat = this.turn) {
    this.willDraw(value - 1);
    return this.act(seat, { type: 'rollDice' });
  }

  move(piece, seat = this.turn) {
    const [name, from] = typeof piece === 'string' ? [piece, null] : [null, piece];
    return this.act(seat, { type: 'move', piece: name, from });
  }

  play(value, piece) {
    this.roll(value);
    return this.move(piece);
  }

  /** The steps of the pieces that are out of their bases. */
  get steps() {
    const out = this.state(null).pieces.filter(({ step }) => step > 0);
    return Object.fromEntries(out.map(({ name, step }) => [name, step]));
  }
}
