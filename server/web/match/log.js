// The log: every event up to the moment shown, with its dice.
import { button, fill, h, svg } from '../common/dom.js';

/** @import { GameEvent, Step } from '../common/protocol.js' */
/** @import { Page } from './main.js' */

/** A long match has too many to keep in the page. */
const STEPS_AT_A_TIME = 150;
/** Where each face's pips lie on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} value */
function die(value) {
  const pips = PIPS[value].map((at) => svg('circle', { cx: 5 + (at % 3) * 5, cy: 5 + Math.floor(at / 3) * 5, r: 1.9 }));
  const attributes = { class: 'die', viewBox: '0 0 20 20', role: 'img', 'aria-label': `Die: ${value}` };
  return svg('svg', attributes, svg('rect', { x: 0.5, y: 0.5, width: 19, height: 19, rx: 4 }), pips);
}

/**
 * @param {Page} page
 * @param {GameEvent} event
 */
export function eventLine({ prose }, { kind, text, rule, dice, faces }) {
  return h('p', { class: 'event', 'data-kind': kind }, !faces && dice?.map(die), prose.of(text, rule));
}

/**
 * @param {Page} page
 * @param {Step} step
 */
function entry(page, { seq, events }) {
  const places = events.flatMap((event) => event.places ?? []);
  const visit = () => {
    page.playback.goTo(seq);
    page.map.pointOut(places);
  };
  return h(
    'li',
    { onpointerenter: () => page.map.note(places), onpointerleave: () => page.map.note([]) },
    h('div', {}, events.map((event) => eventLine(page, event))),
    button(seq, visit, { class: 'quiet', title: 'Show this moment', tabindex: -1 }),
  );
}

/** @param {Page} page */
export function logPanel(page) {
  const { match, playback } = page;
  const list = h('ol', { class: 'log' });
  const earlier = button('Show earlier', () => showEarlier());
  const element = h('div', { class: 'scroller', role: 'log', tabindex: 0, 'aria-label': 'Log' }, earlier, list);
  let first = 1;
  let sticksToEnd = true;
  let isScrollDue = false;

  /** @type {(from: number, to: number) => HTMLElement[]} */
  const entries = (from, to) =>
    match.timeline.steps.slice(from, to + 1).flatMap((step) => (step?.events.length ? [entry(page, step)] : []));
  const scrollToEnd = () => {
    if (isScrollDue || !sticksToEnd) return;
    isScrollDue = true;
    requestAnimationFrame(() => {
      isScrollDue = false;
      element.scrollTop = element.scrollHeight;
    });
  };
  const showEarlier = () => {
    const from = Math.max(1, first - STEPS_AT_A_TIME);
    const below = element.scrollHeight - element.scrollTop;
    list.prepend(...entries(from, first - 1));
    first = from;
    earlier.hidden = first === 1;
    element.scrollTop = element.scrollHeight - below;
  };
  const drawAll = () => {
    first = Math.max(1, playback.seq - STEPS_AT_A_TIME);
    earlier.hidden = first === 1;
    fill(list, entries(first, playback.seq));
    sticksToEnd = true;
    scrollToEnd();
  };

  element.addEventListener('scroll', () => {
    if (!isScrollDue) sticksToEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 40;
  });
  new ResizeObserver(scrollToEnd).observe(element);
  match.recalled.on(drawAll);
  playback.moved.on(({ step }) => {
    if (!step || (sticksToEnd && step.seq - first > 3 * STEPS_AT_A_TIME)) return drawAll();
    list.append(...entries(step.seq, step.seq));
    scrollToEnd();
  });
  drawAll();
  return element;
}
