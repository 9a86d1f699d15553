// The match as this visitor may know it, kept up to date across lost connections.
import { keepCommitment } from '../common/storage.js';
import { Signal } from './signal.js';
import { Timeline } from './timeline.js';

/** @import { Connection } from '../common/connection.js' */
/** @import { Board, Notices, Results, Step, View, Watch } from '../common/protocol.js' */

export class Match {
  /** @type {Signal<{ step: Step, wasAsked: boolean }>} A diff came. */
  stepped = new Signal();
  /** @type {Signal} The view was replaced whole, or is another audience's. */
  jumped = new Signal();
  /** @type {Signal} Either of those. */
  changed = new Signal();
  /** @type {Signal} The history has been fetched. */
  recalled = new Signal();
  /** @type {Signal} Presence, the clock, a computer's thinking or the offer of a rematch changed. */
  stirred = new Signal();
  /** @type {Signal<string>} The match can be watched no longer, and why. */
  lost = new Signal();

  /** @type {Notices['thinking'] | undefined} */
  thinking;
  /** @type {Map<string, Timeline>} By audience. */
  #timelines = new Map();
  /** @type {string | undefined} The audience asked for, if not the default. */
  #wanted;

  /**
   * @param {Connection} connection
   * @param {string} id
   */
  static async open(connection, id) {
    const board = await connection.call('board', { match: id });
    return new Match(connection, id, board, await connection.call('watch', { match: id }));
  }

  /**
   * @param {Connection} connection
   * @param {string} id
   * @param {Board} board
   * @param {Watch} watch
   */
  constructor(connection, id, board, watch) {
    this.connection = connection;
    this.id = id;
    this.board = board;
    this.audience = watch.audience;
    this.timeline = new Timeline(watch.seq, watch.view);
    /** The latest reply to `watch`, with the presence, clock and rematch brought up to date. */
    this.watch = watch;
    this.clockReadAt = performance.now();
    this.commitment = keepCommitment(id, watch.view.dice.commitment);
    this.#listen();
    this.#adopt(watch);
  }

  get view() {
    return this.timeline.view;
  }

  /** This visitor's seat, if he has one. */
  get seat() {
    const { name } = this.connection;
    return name && Object.hasOwn(this.view.seats, name) ? this.view.seats[name] : undefined;
  }

  /** The side for which he may give orders just now. */
  get side() {
    const side = this.seat?.side === 'both' ? this.audience : this.seat?.side;
    return side === this.audience ? side : undefined;
  }

  /** His side's open question, which may be a team-mate's to answer. */
  get question() {
    return this.side ? this.view.waiting?.[this.side] : undefined;
  }

  /** Whether the match waits for him in person. */
  get isAsked() {
    return this.question?.seats?.includes(this.connection.name ?? '') ?? false;
  }

  /** @param {string} id */
  sideTitle(id) {
    return this.board.sides.find((side) => side.id === id)?.title ?? id;
  }

  /**
   * A call about this match.
   * @template {keyof Results} M
   * @param {M} method
   * @param {object} [params]
   */
  call(method, params = {}) {
    return this.connection.call(method, { match: this.id, ...params });
  }

  /**
   * The same for a method that takes `as`.
   * @template {keyof Results} M
   * @param {M} method
   * @param {object} [params]
   */
  callAs(method, params = {}) {
    return this.call(method, { as: this.audience, ...params });
  }

  /** @param {string} [audience] Whose view to show from here on. */
  async look(audience) {
    this.#wanted = audience;
    try {
      this.#adopt(await this.call('watch', { as: audience }));
    } catch (error) {
      this.lost.emit(/** @type {Error} */ (error).message);
    }
  }

  #listen() {
    const { connection } = this;
    connection.on('online', () => this.look(this.#wanted));
    connection.on('diff', (diff) => this.#step(diff));
    connection.on('unwatched', ({ why }) => this.lost.emit(why));
    connection.on('presence', ({ presence }) => this.#stir({ presence }));
    connection.on('clock', ({ clock }) => this.#stir({ clock }));
    connection.on('rematch', ({ by, next }) => this.#stir({ rematch: { by, match: next } }));
    connection.on('thinking', (thinking) => {
      this.thinking = thinking;
      this.stirred.emit();
    });
  }

  /** @param {Partial<Watch>} news */
  #stir(news) {
    this.watch = { ...this.watch, ...news };
    if (news.clock) this.clockReadAt = performance.now();
    this.stirred.emit();
  }

  /** @param {Watch} watch */
  #adopt(watch) {
    const { audience, seq, view } = watch;
    const known = this.#timelines.get(audience);
    // A server that was restored from a backup may have fewer steps than we do.
    this.timeline = known && known.seq <= seq ? Object.assign(known, { seq, view }) : new Timeline(seq, view);
    this.#timelines.set(audience, this.timeline);
    this.audience = audience;
    this.jumped.emit();
    this.changed.emit();
    this.#stir(watch);
    this.#recall(this.timeline, audience).catch((error) => this.lost.emit(error.message));
    this.#takeUpSeat();
  }

  /**
   * @param {Timeline} timeline
   * @param {string} as
   */
  async #recall(timeline, as) {
    while (!timeline.isWhole) {
      const { steps } = await this.call('history', { as, after: timeline.known });
      if (steps.length === 0) break;
      for (const step of steps) timeline.record(step);
    }
    if (timeline === this.timeline) this.recalled.emit();
  }

  /** @param {Notices['diff']} diff */
  #step({ audience, seq, patch, events }) {
    const timeline = this.#timelines.get(audience);
    if (!timeline || seq !== timeline.seq + 1) return; // A reply to `watch` is on its way.
    const step = { seq, patch, events };
    const wasAsked = this.question !== undefined;
    timeline.advance(step);
    if (timeline !== this.timeline) return;
    this.thinking = undefined;
    this.stepped.emit({ step, wasAsked });
    this.changed.emit();
    this.#takeUpSeat();
  }

  /** Turns to the side that a solitaire player must answer for, or that a spectator has joined from elsewhere. */
  #takeUpSeat() {
    const { seat, view, audience } = this;
    if (!seat || view.status === 'over') return;
    const waited = Object.keys(view.waiting ?? {});
    if (seat.side === 'both') {
      if (waited.length > 0 && !waited.includes(audience)) this.look(waited[0]);
    } else if (seat.side !== 'none' && audience === 'public') {
      this.look();
    }
  }
}
