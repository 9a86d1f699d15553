// The order being put together, by pointing or typing: its words, what may come next, and its preview.
import { choiceAt, choicesAfter, enemiesAfter } from './choices.js';
import { setting } from './settings.js';
import { Signal } from './signal.js';

/** @import { Refusal } from '../common/connection.js' */
/** @import { Options, Preview } from '../common/protocol.js' */
/** @import { Choice } from './choices.js' */
/** @import { Match } from './match.js' */

/**
 * @typedef {object} Stage Everything that follows from some words, in one state of the match.
 * @property {string[]} words
 * @property {Choice[]} openings What could be chosen with no words yet.
 * @property {Choice[]} choices
 * @property {string[]} otherVerbs Those that could take the place of the first word.
 * @property {Preview} [preview] If the words are a whole order.
 * @property {{ rule?: string, message: string }} [refusal]
 * @property {number} [decision] The question that it answers.
 * @typedef {{ place: string, piece?: string, pieces: string[] }} Target
 */

/** @type {Stage} */
const NOTHING = { words: [], openings: [], choices: [], otherVerbs: [] };
/** A word that is the only one possible is filled in, but not without end. */
const MOST_FILLED_IN = 4;

/** @param {Preview} preview Whether it has anything that a player should read first. */
export const isWeighty = ({ odds, chances, battles, warnings }) =>
  Boolean(odds || chances || battles || warnings?.length);

export class Draft {
  /** @type {Signal} */
  changed = new Signal();
  stage = NOTHING;
  isSending = false;
  /** Whether `stage` is about to be replaced. */
  isSettling = false;
  /** @type {Target | undefined} The last click, which may have been meant otherwise. */
  pointedAt;
  #match;
  /** @type {string[]} The words last asked for. */
  #words = [];
  /** @type {string[][]} The earlier drafts, for going back. */
  #trail = [];
  /** @type {Map<string, Promise<Options>>} */
  #offers = new Map();
  /** @type {Promise<unknown>} Clicks are taken in turn, each on the stage that the one before led to. */
  #queue = Promise.resolve();
  #isRefreshDue = false;
  #waiting = 0;
  #asked = '';

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    match.changed.on(() => this.#refresh());
    this.#refresh();
  }

  /** @param {string[]} words */
  ask = (words) => {
    const prefix = words.join(' ');
    const offer = this.#offers.get(prefix) ?? this.#match.callAs('options', { prefix });
    this.#offers.set(prefix, offer);
    return offer;
  };

  /** @param {string[]} words Chosen by a button: what must follow them is filled in. */
  choose(words) {
    return this.#inTurn(() => this.#extend(words));
  }

  /** @param {string[]} words Typed, and left as they are. */
  type(words) {
    return this.#inTurn(() => {
      this.#trail = [];
      this.pointedAt = undefined;
      return this.#settle(words);
    });
  }

  /** @param {string} verb Starts an order, keeping the pieces already picked if they can follow it. */
  chooseVerb(verb) {
    return this.#inTurn(async () => {
      const { words, otherVerbs, preview } = this.stage;
      if (words.join(' ') === verb && preview && !isWeighty(preview)) return this.#send();
      return this.#extend(otherVerbs.includes(verb) ? [verb, ...words.slice(1)] : [verb]);
    });
  }

  /** @param {string[]} pieces Adds each that can be added. */
  chooseAll(pieces) {
    return this.#inTurn(async () => {
      for (const piece of pieces) {
        const choice = this.stage.choices.find(({ kind, word }) => kind === 'piece' && word === piece);
        if (choice && choice.words[0] === (this.stage.words[0] ?? choice.words[0])) await this.#extend(choice.words);
      }
    });
  }

  /**
   * @param {Target} target
   * @param {boolean} hasMore The player means to add to the order.
   */
  point(target, hasMore) {
    return this.#inTurn(async () => {
      const { words, choices, openings, preview } = this.stage;
      const choice = choiceAt(choices, target);
      this.pointedAt = target;
      if (words.at(-1) === target.place && preview && !isWeighty(preview)) return this.#send();
      if (target.piece && words.includes(target.piece)) return this.#drop(target.piece);
      if (!choice) return this.#miss(target, choiceAt(openings, target));
      await this.#extend(choice.words);
      if (!hasMore && choice.kind === 'place' && this.#isPlainMove(target)) await this.#send();
    });
  }

  back() {
    return this.#inTurn(() => this.#settle(this.#trail.pop() ?? this.#words.slice(0, -1)));
  }

  clear() {
    return this.type([]);
  }

  /** Sends the order that is on show at this moment, and no other that a diff or a click may have put there since. */
  confirm() {
    const { words, decision } = this.stage;
    return this.#inTurn(async () => {
      if (this.stage.words.join(' ') === words.join(' ') && this.stage.decision === decision) await this.#send();
    });
  }

  /** @param {string[]} words Sent at once unless the preview has odds or warnings that have not been shown. */
  give(words) {
    const { decision, preview } = this.stage;
    const wasShown = preview && this.stage.words.join(' ') === words.join(' ');
    return this.#inTurn(async () => {
      await this.#settle(words);
      const now = this.stage;
      if (now.decision !== undefined && decision !== undefined && now.decision !== decision) return;
      if (!now.preview || wasShown || !isWeighty(now.preview)) await this.#send();
    });
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    this.#waiting++;
    this.isSettling = true;
    this.changed.emit();
    this.#queue = this.#queue
      .then(task)
      .catch((/** @type {Refusal} */ refusal) => (this.stage = { ...this.stage, preview: undefined, refusal }))
      .then(() => {
        this.isSettling = --this.#waiting > 0;
        this.changed.emit();
      });
    return this.#queue;
  }

  /** However many diffs come while the server is being asked, it is asked only once more. */
  #refresh() {
    this.#offers = new Map();
    if (this.#isRefreshDue || (!this.#match.side && this.stage === NOTHING)) return;
    this.#isRefreshDue = true;
    this.#inTurn(() => {
      const { audience, question } = this.#match;
      const asked = `${audience} ${question?.decision}`;
      this.#isRefreshDue = false;
      if (asked !== this.#asked && this.stage.decision !== undefined) this.#forget();
      this.#asked = asked;
      return this.#settle(this.#words);
    });
  }

  #forget() {
    this.#words = [];
    this.#trail = [];
    this.pointedAt = undefined;
  }

  /** @param {string[]} chosen */
  async #extend(chosen) {
    let words = chosen;
    for (let filled = 0; filled < MOST_FILLED_IN; filled++) {
      const { complete, words: next } = await this.ask(words);
      if (complete || next.length !== 1) break;
      words = [...words, next[0].word];
    }
    this.#trail.push(this.#words);
    await this.#settle(words);
  }

  /** @param {string} piece Takes it out of the order or, if the rest then makes no sense, goes back to before it. */
  async #drop(piece) {
    const rest = this.#words.filter((word) => word !== piece);
    if (rest.length > 1 && !(await this.ask(rest)).refusal) return this.#settle(rest);
    this.#trail = this.#trail.filter((words) => !words.includes(piece));
    this.pointedAt = undefined;
    return this.#settle(this.#trail.pop() ?? []);
  }

  /**
   * A click on something that is not lit starts another order if it can. Otherwise the server says why not.
   * @param {Target} target
   * @param {Choice | undefined} opening
   */
  async #miss({ place, piece, pieces }, opening) {
    const { words, choices } = this.stage;
    if (choices.some(({ kind, word }) => kind === 'piece' && pieces.includes(word))) return;
    if (opening) return this.#extend(opening.words);
    const verb = choices.find(({ isDirect }) => !isDirect)?.words[0];
    const wantsPlace = choices.some(({ kind, isDirect }) => kind === 'place' && isDirect);
    const tried = words.length > 0 ? [...words, wantsPlace ? place : piece] : [verb, piece];
    if (tried.includes(undefined) || (words.length > 0 && choices.length === 0)) return;
    this.stage = { ...this.stage, refusal: (await this.ask(/** @type {string[]} */ (tried))).refusal };
  }

  /** @param {Target} target */
  #isPlainMove(target) {
    const { words, preview, choices, openings } = this.stage;
    if (!setting('quick') || words[0] !== 'move' || !preview || isWeighty(preview)) return false;
    // A click on one of his own pieces may have been meant to pick that one instead.
    if (target.piece && openings.some(({ word }) => word === target.piece)) return false;
    return !choices.some(({ kind, isDirect }) => kind === 'word' && isDirect);
  }

  /** @param {string[]} words */
  async #settle(words) {
    const match = this.#match;
    this.#words = words;
    if (!match.side || match.view.status === 'over') {
      this.stage = NOTHING;
      return;
    }
    const decision = match.question?.decision;
    const [openings, choices, { complete, refusal }] = await Promise.all([
      choicesAfter(match, this.ask, []),
      choicesAfter(match, this.ask, words),
      this.ask(words),
    ]);
    const others = await this.#underOtherVerbs(words, openings);
    const isMeta = openings.some(({ word, meta }) => meta && word === words[0]);
    const stage = {
      words,
      openings,
      choices: [...choices, ...(complete && words.length > 2 ? [] : await enemiesAfter(match, this.ask, others))],
      otherVerbs: others.map(([verb]) => verb),
      refusal,
      decision: isMeta ? undefined : decision,
    };
    try {
      this.stage = {
        ...stage,
        preview: complete ? await match.callAs('preview', { order: words.join(' ') }) : undefined,
      };
    } catch (error) {
      this.stage = { ...stage, refusal: /** @type {Refusal} */ (error) };
    }
  }

  /**
   * @param {string[]} words
   * @param {Choice[]} openings
   */
  async #underOtherVerbs([verb, ...rest], openings) {
    const drafts = openings
      .filter(({ isDirect, word, words }) => !isDirect && word === rest[0] && words[0] !== verb)
      .map(({ words }) => [words[0], ...rest]);
    const offers = await Promise.all(drafts.map(this.ask));
    return drafts.filter((_, index) => !offers[index].refusal);
  }

  async #send() {
    const { words, decision } = this.stage;
    this.isSending = true;
    this.changed.emit();
    try {
      await this.#match.callAs('order', { order: words.join(' '), decision });
      this.#forget();
      this.stage = { ...NOTHING, openings: this.stage.openings };
      this.#refresh();
    } finally {
      this.isSending = false;
    }
  }
}
