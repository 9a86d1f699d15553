// The line at the top of the page, with the clocks; and the tab's title.
import { byId, fill, h } from '../common/dom.js';
import { LOBBY_URL } from '../common/site.js';
import { counted, redrawOn, swatch } from './widgets.js';

/** @import { Side } from '../common/protocol.js' */
/** @import { Page } from './main.js' */
/** @import { Match } from './match.js' */

const TICK_MS = 250;
const SHORT_OF_TIME_MS = 30_000;

/** @param {number} milliseconds As 2d 4h, 3:20:00 or 19:05. */
function timeText(milliseconds) {
  const seconds = Math.ceil(Math.max(0, milliseconds) / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  const [largest, ...rest] = hours >= 1 ? [hours, minutes % 60, seconds % 60] : [minutes, seconds % 60];
  return [largest, ...rest.map((part) => String(part).padStart(2, '0'))].join(':');
}

/**
 * @param {Match} match
 * @param {string} side
 * @param {HTMLElement} element
 */
function showClock({ watch: { clock }, clockReadAt }, side, element) {
  const reading = clock?.sides[side];
  element.hidden = !reading;
  if (!clock || !reading) return;
  const isRunning = Boolean(reading.running) && !clock.paused;
  const left = reading.left - (isRunning ? performance.now() - clockReadAt : 0);
  if (element.textContent !== timeText(left)) element.textContent = timeText(left);
  element.title = clock.text;
  element.classList.toggle('running', isRunning);
  element.classList.toggle('short', isRunning && left < SHORT_OF_TIME_MS);
}

/**
 * @param {Match} match
 * @param {Side} side
 * @param {HTMLElement} clock
 */
function sideBadge({ view, watch }, { id, title, color }, clock) {
  const team = Object.entries(view.seats).filter(([, { side }]) => side === id || side === 'both');
  const [name, seat] = team.find(([, { role }]) => role === 'commander') ?? [];
  const isAway = name && !seat?.computer && !watch.presence.connected.includes(name);
  const isWaited = Boolean(view.waiting?.[id]);
  return h(
    'div',
    { class: isWaited ? 'side waited' : 'side', title: isWaited && 'To play' },
    swatch(color),
    h('b', {}, isWaited && '▸ ', title),
    h('span', { class: 'who' }, name ?? 'nobody yet', team.length > 1 && ` +${team.length - 1}`, isAway && ' (away)'),
    clock,
  );
}

/** @param {Page} page */
export function mountHeader({ match, playback }) {
  const { board } = match;
  const [moment, sides] = [h('p', { class: 'moment' }), h('div', { class: 'sides' })];
  const clocks = board.sides.map(() => h('span', { class: 'clock', role: 'timer' }));
  const home = h(
    'a',
    { href: LOBBY_URL, title: 'The lobby' },
    h('img', { src: `${LOBBY_URL}web/common/icon.svg`, alt: 'Lobby' }),
  );
  const subtitle = board.scenario.title !== board.title && h('span', { class: 'faint' }, ` · ${board.scenario.title}`);
  const title = h('h1', {}, board.title, subtitle);
  fill(byId('header'), home, title, moment, sides);

  const tick = () => board.sides.forEach(({ id }, index) => showClock(match, id, clocks[index]));
  const draw = () => {
    const { view, watch } = match;
    const { turn, phase, status } = playback.view;
    const { spectators } = watch.presence;
    fill(moment, { open: 'Not started', over: 'Over', playing: `Turn ${turn} · ${phase}` }[status]);
    redrawOn(sides, [view.seats, Object.keys(view.waiting ?? {}), watch.presence], () => [
      board.sides.map((side, index) => sideBadge(match, side, clocks[index])),
      spectators ? h('span', { class: 'faint audience' }, counted(spectators, 'spectator')) : null,
    ]);
    document.title = `${match.isAsked ? '● Your turn · ' : ''}${board.title} · Sandtable`;
    tick();
  };
  for (const signal of [match.changed, match.stirred, playback.moved]) signal.on(draw);
  if (match.watch.clock) setInterval(tick, TICK_MS);
  draw();
}
