// The line on which an order is typed, with completion. It shows the draft, however that was made.
import { button, fill, form, h } from '../common/dom.js';

/** @import { Word } from '../common/protocol.js' */
/** @import { Draft } from './draft.js' */

const MOST_SUGGESTIONS = 40;

/** @param {string} text */
const wordsOf = (text) => text.split(/[\s,]+/).filter(Boolean);

export class OrderLine {
  #draft;
  #input = h('input', {
    'aria-label': 'Order',
    placeholder: 'Or type an order',
    role: 'combobox',
    'aria-controls': 'suggestions',
    'aria-expanded': 'false',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'send',
    maxlength: 1000,
  });
  #list = h('div', { id: 'suggestions', role: 'listbox', 'aria-label': 'Words that may follow' });
  /** @type {Word[]} */
  #suggestions = [];
  #marked = -1;
  /** While it is set, the line is the player's, and the draft follows it. */
  #isTyping = false;
  element = form(() => this.#enter(), { class: 'order-line' }, this.#input, this.#list);

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    this.#input.addEventListener('input', () => this.#read());
    this.#input.addEventListener('keydown', (event) => this.#onKey(event));
    this.#input.addEventListener('blur', () => {
      this.#isTyping = false;
      this.#suggest([]);
    });
    this.#list.addEventListener('mousedown', (event) => event.preventDefault()); // keeps the focus in the line
    draft.changed.on(() => {
      if (!this.#isTyping && !draft.isSettling)
        this.#input.value = draft.stage.words.map((word) => `${word} `).join('');
    });
  }

  focus() {
    this.#input.focus();
  }

  /** The finished words, and the one being typed. */
  #parts() {
    const words = wordsOf(this.#input.value);
    const begun = /[^\s,]$/.test(this.#input.value) ? (words.pop() ?? '') : '';
    return { words, begun: begun.toLowerCase() };
  }

  async #read() {
    const typed = this.#input.value;
    const { words, begun } = this.#parts();
    this.#isTyping = true;
    this.#suggest([]);
    const offered = (await this.#draft.ask(words).catch(() => undefined))?.words ?? [];
    if (this.#input.value !== typed || !this.#isTyping) return;
    const fitting = offered.filter(({ word }) => word.toLowerCase().startsWith(begun));
    const whole = fitting.find(({ word }) => word.toLowerCase() === begun);
    const byName = begun ? offered.filter(({ hint }) => words.length > 0 && hint?.toLowerCase().startsWith(begun)) : [];
    this.#suggest(whole && fitting.length === 1 ? [] : [...new Set([...fitting, ...byName])]);
    this.#draft.type(whole ? [...words, whole.word] : words);
  }

  /**
   * @param {Word[]} words
   * @param {number} [marked]
   */
  #suggest(words, marked = -1) {
    this.#suggestions = words.slice(0, MOST_SUGGESTIONS);
    this.#marked = marked;
    const rows = this.#suggestions.map(({ word, hint }, index) =>
      button([h('code', {}, word), ' ', h('span', { class: 'faint' }, hint)], () => this.#complete(word), {
        id: `suggestion-${index}`,
        role: 'option',
        tabindex: -1,
        'aria-selected': String(index === marked),
      }),
    );
    fill(this.#list, rows);
    rows[marked]?.scrollIntoView({ block: 'nearest' });
    this.#input.setAttribute('aria-expanded', String(rows.length > 0));
    this.#input.setAttribute('aria-activedescendant', rows[marked]?.id ?? '');
  }

  /** @param {string} word */
  #complete(word) {
    this.#input.value = `${[...this.#parts().words, word].join(' ')} `;
    this.#read();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const count = this.#suggestions.length;
    const chosen = this.#suggestions[this.#marked];
    const first = this.#parts().begun ? this.#suggestions[0] : undefined;
    if (event.key === 'ArrowDown' && count === 0) this.#read();
    else if (event.key === 'ArrowDown') this.#suggest(this.#suggestions, (this.#marked + 1) % count);
    else if (event.key === 'ArrowUp') this.#suggest(this.#suggestions, (this.#marked > 0 ? this.#marked : count) - 1);
    else if (event.key === 'Enter' && chosen) this.#complete(chosen.word);
    else if (event.key === 'Tab' && !event.shiftKey && (chosen ?? first)) this.#complete((chosen ?? first).word);
    else if (event.key === 'Escape') this.#leave(() => this.#draft.clear());
    else return;
    event.preventDefault();
  }

  #enter() {
    const words = wordsOf(this.#input.value);
    if (words.length > 0) this.#leave(() => this.#draft.give(words));
  }

  /** @param {() => unknown} action */
  #leave(action) {
    this.#isTyping = false;
    this.#suggest([]);
    action();
  }
}
