// The server's sentences, with the rules, pieces and places in them made into things to click.
import { button, h } from '../common/dom.js';
import { Signal } from './signal.js';
import { showDialog } from './widgets.js';

/** @import { Child } from '../common/dom.js' */
/** @import { Match } from './match.js' */

/** A quoted order, which is left as it must be typed; a word in brackets; or any other word. */
const TOKEN = /((?<!\w)'[^']*'|\([\w.]+\)|\w+(?:[.-]\w+)*)/;
/** A rulebook's number, such as 6.11, 1.IX or S7.3, or a ruling's, such as T22. */
const RULE = /^([A-Z]?\d+\.\w+|[A-Z]\d+[a-z]?)$/;
/** As in 'x2 for a town', though some piece may have that id. */
const MULTIPLIER = /^x\d+$/;
const LONGEST_NAME = 24;

export class Prose {
  /** @type {Signal<string[]>} The visitor asked to see these places. */
  pointed = new Signal();
  #match;
  /** @type {Map<string, string>} */
  #names = new Map();

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
  }

  /**
   * @param {string} text
   * @param {string} [rule] Added at the end, unless the text cites it.
   * @returns {(Node | string)[]}
   */
  of(text, rule) {
    const isNamed = (/** @type {string} */ word) => this.nameOf(word) !== word;
    // A list of ids needs no commas, but one of names does.
    const parts = text.split(TOKEN).map((part, index, all) => {
      if (index % 2) return this.#token(part);
      return part === ' ' && isNamed(all[index - 1]) && isNamed(all[index + 1]) ? ', ' : part;
    });
    return [...parts, ...(rule && !text.includes(`(${rule})`) ? [' ', this.#rule(rule)] : [])];
  }

  /** @param {string} id A piece's name where that is short and tells it from all others, else its id. */
  nameOf(id) {
    const { pieces } = this.#match.view;
    const piece = Object.hasOwn(pieces, id) && pieces[id];
    if (!piece || this.#names.has(id)) return this.#names.get(id) ?? id;
    const namesakes = Object.values(pieces).filter(({ name }) => name === piece.name);
    const isTelling = piece.name.length <= LONGEST_NAME && /\d|^[IVX]+ /.test(piece.name);
    const isOnlyOne = namesakes.filter(({ side }) => side === piece.side).length === 1;
    const side = namesakes.length > 1 ? `${this.#match.sideTitle(piece.side)} ` : '';
    const name = isTelling && isOnlyOne ? side + piece.name : id;
    this.#names.set(id, name);
    return name;
  }

  /** @param {string} token */
  #token(token) {
    const { board, view } = this.#match;
    const inner = token.startsWith('(') ? token.slice(1, -1) : '';
    if (RULE.test(inner) && !Object.hasOwn(board.places, inner)) return this.#rule(inner);
    if (Object.hasOwn(view.pieces, token) && !MULTIPLIER.test(token)) return this.#piece(token);
    // A bare number is seldom a place, even where places are numbered.
    const place = inner || (/\D/.test(token) ? token : '');
    return Object.hasOwn(board.places, place) ? this.#mention(token, place, () => place) : token;
  }

  /** @param {string} id */
  #piece(id) {
    const { name, face, side } = this.#match.view.pieces[id];
    const element = this.#mention(this.nameOf(id), `${name}, ${face} (${id})`, () => this.#match.view.pieces[id]?.at);
    element.style.textDecorationColor = this.#match.board.sides.find((each) => each.id === side)?.color ?? '';
    element.classList.add('of-piece');
    return element;
  }

  /**
   * These are too many to be stops for the Tab key.
   * @param {string} text
   * @param {string} title
   * @param {() => string | undefined} where
   */
  #mention(text, title, where) {
    return h('span', { class: 'mention', title, onclick: () => this.pointed.emit([where() ?? []].flat()) }, text);
  }

  /** @param {string} number */
  #rule(number) {
    return button(`(${number})`, () => this.#explain(number), { class: 'rule', 'aria-label': `Rule ${number}` });
  }

  /** @param {string} number */
  async #explain(number) {
    const { connection, board } = this.#match;
    /** @type {Child} */
    const text = await connection.call('rule', { game: board.game, number }).then(
      (ruling) => this.of(ruling.text),
      () => `The server has no note on this rule. See the rulebook of ${board.title}.`,
    );
    showDialog(`Rule ${number}`, h('p', {}, text));
  }
}
