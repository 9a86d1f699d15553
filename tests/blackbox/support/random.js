// Repeatable random choices.
import { createHash } from 'node:crypto';

export class Random {
  #seed;
  #drawn = 0;

  constructor(seed) {
    this.#seed = seed;
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit) {
    return createHash('sha256').update(`${this.#seed}:${this.#drawn++}`).digest().readUInt32BE() % limit;
  }

  pick(items) {
    return items[this.below(items.length)];
  }
}
