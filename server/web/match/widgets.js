// Parts that several panels use.
import { button, byId, fill, h } from '../common/dom.js';

/** @import { Child } from '../common/dom.js' */
/** @import { Sheet } from '../common/protocol.js' */

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/**
 * Like `fill`, but the keyboard's focus stays on the control of the same name, or else in the element.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function redraw(element, ...children) {
  const nameOf = (/** @type {Element} */ control) => control.getAttribute('aria-label') ?? control.textContent;
  const focused = document.activeElement;
  const hadFocus = focused && element.contains(focused);
  fill(element, ...children);
  if (!hadFocus || focused === element) return;
  const same = [...element.querySelectorAll(focused.tagName)].find((each) => nameOf(each) === nameOf(focused));
  if (!same) element.tabIndex = -1;
  /** @type {HTMLElement} */ (same ?? element).focus({ preventScroll: true });
}

/** @type {WeakMap<HTMLElement, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraws only if `facts` differ from last time, so that what is being typed, scrolled or clicked is left alone.
 * @param {HTMLElement} element
 * @param {unknown} facts
 * @param {() => Child} draw
 */
export function redrawOn(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  redraw(element, draw());
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const section = (title, ...children) => h('section', { class: 'stack' }, h('h3', {}, title), ...children);

/**
 * @param {string} label
 * @param {[value: string, title: string][]} entries
 * @param {string} [chosen]
 * @param {(value: string) => unknown} [onChange]
 */
export function menu(label, entries, chosen, onChange) {
  const options = entries.map(([value, title]) => h('option', { value, selected: value === chosen }, title));
  const select = h('select', { 'aria-label': label }, options);
  select.addEventListener('change', () => onChange?.(select.value));
  return select;
}

/** @param {string} color */
export function swatch(color) {
  const element = h('span', { class: 'swatch', 'aria-hidden': 'true' });
  element.style.background = color;
  return element;
}

/**
 * @param {Sheet} sheet
 * @param {(text: string) => Child} [cell]
 */
export function sheetTable({ title, columns, rows, notes }, cell = (text) => text) {
  const head = h('tr', {}, columns.map((text) => h('th', { scope: 'col' }, text)));
  const body = rows.map((row) => h('tr', {}, row.map((text) => h('td', {}, cell(text)))));
  const table = h('table', {}, h('thead', {}, head), h('tbody', {}, body));
  return section(
    title,
    rows.length > 0 && h('div', { class: 'sheet', tabindex: 0 }, table),
    notes.map((note) => h('p', { class: 'faint' }, cell(note))),
  );
}

const dialog = /** @type {HTMLDialogElement} */ (byId('dialog'));
dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());

export const closeDialog = () => dialog.close();

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function showDialog(title, ...children) {
  const head = h('div', { class: 'row spread' }, h('h2', {}, title), button('Close', closeDialog));
  fill(dialog, h('div', { class: 'stack' }, head, ...children));
  dialog.setAttribute('aria-label', title);
  if (!dialog.open) dialog.showModal();
}

/**
 * For what cannot be taken back.
 * @param {string} question
 * @param {string} verb
 * @param {() => unknown} action
 */
export function askFirst(question, verb, action) {
  const proceed = () => {
    closeDialog();
    action();
  };
  showDialog(verb, h('p', {}, question), h('div', {}, button(verb, proceed, { class: 'primary' })));
}

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/**
 * Puts a notice over the map, in place of the last of that name. Without content, takes it away.
 * @param {string} name
 * @param {Child} [content]
 * @param {{ stays?: boolean }} [manner] One that stays cannot be dismissed.
 */
export function notice(name, content, { stays = false } = {}) {
  notices.get(name)?.remove();
  if (!content) return;
  const dismiss = !stays && button('×', () => notice(name), { class: 'quiet', 'aria-label': 'Dismiss' });
  const element = h('div', { class: 'notice', 'data-notice': name }, h('div', { class: 'stack' }, content), dismiss);
  notices.set(name, element);
  byId('notices').append(element);
}

/**
 * Gives a call's result or, having told the visitor why it was refused, undefined.
 * @template T
 * @param {Promise<T>} call
 */
export async function orTell(call) {
  try {
    const result = await call;
    notice('refusal');
    return result;
  } catch (error) {
    notice('refusal', h('p', { role: 'alert' }, capitalised(/** @type {Error} */ (error).message)));
    return undefined;
  }
}
