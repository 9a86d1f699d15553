// The keys of the page as a whole. The map has its own while it has the focus.

/** @import { Page } from './main.js' */
/** @import { OrderPanel } from './order-panel.js' */

/** The keys that move the focus or the map's cursor. */
const STEERING = /^(Tab|Arrow\w+|[np])$/i;

/**
 * @param {Event} event
 * @param {string} selector
 */
const isWithin = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;

/** @param {Event} event */
const isWriting = (event) => isWithin(event, 'input:not([type=range]), select, dialog');

/**
 * @param {Page} page
 * @param {OrderPanel} orders
 */
export function listenToKeys({ draft, playback, map }, orders) {
  /** @type {Record<string, () => unknown>} */
  const actions = {
    Backspace: () => draft.back(),
    Escape: () => map.stopAsking() || draft.clear(),
    '/': () => orders.line.focus(),
    '[': () => playback.goTo(playback.seq - 1),
    ']': () => playback.goTo(playback.seq + 1),
  };
  document.addEventListener('keydown', (event) => {
    if (!Object.hasOwn(actions, event.key) || event.metaKey || event.defaultPrevented || isWriting(event)) return;
    event.preventDefault();
    actions[event.key]();
  });

  // Enter belongs to whatever the keyboard has gone to. After a click it confirms, wherever that left the focus.
  let isSteering = false;
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    isSteering ||= STEERING.test(event.key);
    const isFree = !isSteering || event.ctrlKey || event.metaKey;
    if (event.key !== 'Enter' || !isFree || isWriting(event) || !draft.stage.preview || !playback.isPresent) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) draft.confirm();
  };
  document.addEventListener('pointerdown', () => (isSteering = false), true);
  document.addEventListener('keydown', onKey, true);
}
