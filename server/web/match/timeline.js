// What one audience has seen of a match: its present view, and the steps that led to it.
import { applyPatch } from '../common/patch.js';

/** @import { Step, View } from '../common/protocol.js' */

const STEPS_PER_CHECKPOINT = 64;

export class Timeline {
  /** @type {(Step | undefined)[]} By seq. There are gaps until the history has been fetched. */
  steps = [];
  /** Every step up to this seq is here. */
  known = 0;
  /** @type {View[]} */
  #checkpoints = [/** @type {View} */ ({})];

  /**
   * @param {number} seq
   * @param {View} view
   */
  constructor(seq, view) {
    this.seq = seq;
    this.view = view;
  }

  get isWhole() {
    return this.known >= this.seq;
  }

  /** @param {Step} step The next, as a diff brings it. */
  advance(step) {
    this.view = applyPatch(this.view, step.patch);
    this.seq = step.seq;
    this.record(step);
  }

  /** @param {Step} step */
  record(step) {
    this.steps[step.seq] = step;
    while (this.steps[this.known + 1]) this.known++;
  }

  /** @param {number} seq The present one, or at most `known`. */
  viewAt(seq) {
    if (seq >= this.seq) return this.view;
    const nearest = Math.min(Math.floor(seq / STEPS_PER_CHECKPOINT), this.#checkpoints.length - 1);
    let view = this.#checkpoints[nearest];
    for (let at = nearest * STEPS_PER_CHECKPOINT + 1; at <= seq; at++) {
      view = applyPatch(view, this.steps[at]?.patch ?? {});
      if (at % STEPS_PER_CHECKPOINT === 0) this.#checkpoints[at / STEPS_PER_CHECKPOINT] = view;
    }
    return view;
  }
}
