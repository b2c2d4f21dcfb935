/**
 * Room for a search to note the cells that it has seen. Each search takes a stamp that is higher
 * than all before it, so nothing is ever cleared, and a search costs only the cells that it visits.
 */
export class Marks {
  #stamps = new Float64Array(0);
  #last = 0;

  /** A stamp for each cell of an arena of this size, all of them old. */
  over(size: number): Float64Array {
    if (this.#stamps.length < size * size) this.#stamps = new Float64Array(size * size);
    return this.#stamps;
  }

  newStamp(): number {
    return ++this.#last;
  }
}
