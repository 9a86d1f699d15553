// The page of one match, at /m/MATCH.
import { Connection } from '../common/connection.js';
import { button, byId, fill, h } from '../common/dom.js';
import { LOBBY_URL } from '../common/site.js';
import { aboutPanel } from './about.js';
import { keepBookmark } from './bookmark.js';
import { Chat } from './chat.js';
import { Draft } from './draft.js';
import { mountHeader } from './header.js';
import { listenToKeys } from './keys.js';
import { logPanel } from './log.js';
import { MapView } from './map.js';
import { Match } from './match.js';
import { mountNews } from './news.js';
import { OrderPanel } from './order-panel.js';
import { plansPanel } from './plans.js';
import { Playback } from './playback.js';
import { Prose } from './prose.js';
import { mountReplayBar } from './replay-bar.js';
import { reportsPanel } from './reports.js';
import { seatSections } from './seats.js';
import { Tabs } from './tabs.js';
import { capitalised, redrawOn } from './widgets.js';

/**
 * What the parts of the page share.
 * @typedef {{ match: Match, playback: Playback, draft: Draft, prose: Prose, map: MapView, tabs: Tabs }} Page
 */

const id = location.pathname.slice(location.pathname.lastIndexOf('/') + 1).toLowerCase();
const connection = new Connection();

/** @param {string} why Shown in place of the match. */
function drawCurtain(why) {
  fill(
    byId('curtain'),
    h('h1', {}, 'Sandtable'),
    h('p', {}, capitalised(why)),
    !connection.name &&
      h(
        'p',
        {},
        'If it is a private match, ',
        h('a', { href: `${LOBBY_URL}#next=${id}` }, 'log in'),
        ' or use its invitation.',
      ),
    h(
      'div',
      { class: 'row' },
      h('a', { class: 'button primary', href: LOBBY_URL }, 'To the lobby'),
      button('Try again', () => location.reload()),
    ),
  );
  byId('curtain').hidden = false;
  byId('page').hidden = true;
}

/** @param {Match} match */
function seatsPanel(match) {
  const element = h('div', { class: 'scroller sections' });
  const draw = () => {
    const { seats, status, team } = match.view;
    redrawOn(element, [seats, status, team?.under, match.question?.seats, match.watch.presence], () =>
      seatSections(match),
    );
  };
  match.changed.on(draw);
  match.stirred.on(draw);
  draw();
  return element;
}

/** @param {Page} page */
function mountPanels(page) {
  const { match, tabs, draft } = page;
  const chat = new Chat(match);
  const reports = reportsPanel(page);
  tabs.add('Log', logPanel(page));
  tabs.add('Chat', chat.element, (isOpen) => chat.setOpen(isOpen));
  if (match.side) tabs.add('Plans', plansPanel(page));
  tabs.add('Reports', reports.element, reports.onToggle);
  tabs.add('Seats', seatsPanel(match));
  tabs.add('About', aboutPanel(page));
  tabs.open(match.seat?.role === 'organiser' && match.view.status === 'open' ? 'Seats' : 'Log');
  if (match.side) tabs.showOrders();

  chat.changed.on(() => tabs.badge('Chat', String(chat.unread || '')));
  draft.changed.on(() => tabs.badge('Orders', match.isAsked ? '!' : ''));
  keepBookmark(page, chat);
}

/** @param {Match} match Every part of the page is built from the board, so a corrected one needs a fresh page. */
function reloadOnNewData(match) {
  const { timeline } = match;
  let checked = timeline.seq;
  const check = () => {
    if (!timeline.isWhole) return;
    const events = timeline.steps.slice(checked + 1).flatMap((step) => step?.events ?? []);
    checked = timeline.seq;
    if (events.some(({ kind }) => kind === 'data')) location.reload();
  };
  match.stepped.on(check);
  match.recalled.on(check);
}

/** @param {Match} match */
function mount(match) {
  byId('curtain').hidden = true;
  byId('page').hidden = false;
  const parts = {
    match,
    playback: new Playback(match),
    draft: new Draft(match),
    prose: new Prose(match),
    tabs: new Tabs(),
  };
  const page = { ...parts, map: new MapView(parts) };
  mountHeader(page);
  mountReplayBar(page);
  mountNews(page);
  mountPanels(page);
  listenToKeys(page, new OrderPanel(page));
  match.lost.on(drawCurtain);
  reloadOnNewData(match);
}

Match.open(connection, id).then(mount, (error) => drawCurtain(error.message));
