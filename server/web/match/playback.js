// Which moment of the match is shown. That is the present, unless the visitor has gone back or a burst of steps, such
// as a computer's whole turn, is being played out slowly enough to follow.
import { applyPatch } from '../common/patch.js';
import { Signal } from './signal.js';

/** @import { Step } from '../common/protocol.js' */
/** @import { Match } from './match.js' */

const REPLAY_STEP_MS = 700;
const LIVE_STEP_MS = 500;
/** However many steps come at once, showing them takes about this long at most. */
const BURST_MS = 6000;

const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');

export class Playback {
  /** @type {Signal<{ step?: Step, isOwn?: boolean }>} With a step, it moved on by that one. */
  moved = new Signal();
  /** @type {'live' | 'paused' | 'playing'} */
  mode = 'live';
  #match;
  #timer = 0;
  #pace = LIVE_STEP_MS;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.seq = match.timeline.seq;
    this.view = match.view;
    match.jumped.on(() => this.toPresent());
    match.stepped.on(({ step, wasAsked }) => this.#onStep(step, wasAsked));
  }

  get isPresent() {
    return this.seq === this.#match.timeline.seq;
  }

  toPresent() {
    this.#jump(this.#match.timeline.seq);
  }

  /** @param {number} seq */
  goTo(seq) {
    const { timeline } = this.#match;
    if (!timeline.isWhole) return;
    const wanted = Math.max(1, Math.min(seq, timeline.seq));
    if (wanted !== this.seq + 1) return this.#jump(wanted);
    this.#stop();
    this.mode = 'paused';
    this.#advance();
  }

  /** Plays on from here or, at the present, from the start. */
  play() {
    if (this.isPresent) this.goTo(1);
    if (this.isPresent) return;
    this.#stop();
    this.mode = 'playing';
    this.moved.emit({});
    this.#timer = setTimeout(() => this.#run(), REPLAY_STEP_MS);
  }

  /** @param {number} seq */
  #jump(seq) {
    this.#stop();
    this.seq = seq;
    this.view = this.#match.timeline.viewAt(seq);
    this.mode = this.isPresent ? 'live' : 'paused';
    this.moved.emit({});
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#pace = LIVE_STEP_MS;
  }

  /**
   * @param {Step} step
   * @param {boolean} wasAsked Then it is his own side's doing, and he must not wait for it.
   */
  #onStep(step, wasAsked) {
    if (this.mode !== 'live') return;
    if (wasAsked || document.hidden || prefersStillness.matches) {
      this.#stop();
      while (this.seq < step.seq) this.#advance(wasAsked);
    } else if (!this.#timer) {
      this.#run();
    }
  }

  #run() {
    if (this.isPresent) return this.#stop();
    const { events } = this.#advance();
    this.#pace = Math.min(this.#pace, BURST_MS / (this.#match.timeline.seq - this.seq + 1));
    const pause = this.mode === 'live' ? this.#pace : REPLAY_STEP_MS;
    this.#timer = setTimeout(() => this.#run(), events.length > 0 ? pause : 0);
  }

  #advance(isOwn = false) {
    const { timeline } = this.#match;
    const step = /** @type {Step} */ (timeline.steps[++this.seq]);
    this.view = this.isPresent ? timeline.view : applyPatch(this.view, step.patch);
    if (this.isPresent) this.mode = 'live';
    this.moved.emit({ step, isOwn });
    return step;
  }
}
