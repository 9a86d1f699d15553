// Building elements. A string is only ever text: nothing here, or anywhere, parses markup.

/**
 * @typedef {Node | string | number | false | null | undefined} Leaf False, null and undefined are left out.
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: never) => unknown)>} Attributes
 *   A function under `onclick` or the like is a listener. True sets an attribute; false and undefined leave it out.
 */

/** @param {Child[]} children */
const nodesOf = (children) =>
  children.flat(2).flatMap((child) => {
    if (child instanceof Node) return /** @type {(Node | string)[]} */ ([child]);
    return child || child === 0 ? [String(child)] : [];
  });

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/**
 * Replaces what an element holds.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodesOf(children));
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export const button = (label, onclick, attributes = {}) =>
  h('button', { type: 'button', onclick, ...attributes }, label);

/**
 * A form that is handled here, and never sent.
 * @param {() => unknown} onSubmit
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function form(onSubmit, attributes, ...children) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    onSubmit();
  };
  return h('form', { onsubmit, ...attributes }, ...children);
}

/**
 * An element that the page's HTML is known to have.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * A link to hand on, with a button that copies it.
 * @param {string} text
 * @param {string} label
 */
export function copyField(text, label) {
  const field = h('input', { readonly: true, value: text, 'aria-label': label });
  field.addEventListener('focus', () => field.select());
  const copy = button('Copy', async () => {
    field.select();
    // The clipboard proper is only for pages that came by HTTPS or from this computer.
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (copied || document.execCommand('copy')) copy.textContent = 'Copied';
  });
  return h('div', { class: 'row field' }, field, copy);
}
