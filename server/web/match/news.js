// What is put over the map because it wants an answer or should not be missed.
import { randomWord } from '../common/connection.js';
import { button, copyField, h } from '../common/dom.js';
import { LOBBY_URL, matchUrl } from '../common/site.js';
import { keepCommitment, recall, remember } from '../common/storage.js';
import { eventLine } from './log.js';
import { showInvitation } from './seats.js';
import { askFirst, counted, notice, orTell } from './widgets.js';

/** @import { Child } from '../common/dom.js' */
/** @import { CatchUp } from '../common/protocol.js' */
/** @import { Page } from './main.js' */
/** @import { Match } from './match.js' */

const PRIMARY = { class: 'primary' };

/**
 * @param {Match} match
 * @param {string} label
 * @param {string} order
 */
const orderButton = (match, label, order) => button(label, () => orTell(match.callAs('order', { order })));

/** @param {Match} match */
const commands = (match) => Boolean(match.side) && match.seat?.role === 'commander';

/** @param {Match} match */
function proposal(match) {
  const { by, kind, text, accept = '' } = match.view.proposal ?? {};
  const answers =
    by === match.side
      ? [orderButton(match, 'Withdraw', `${kind} withdraw`)]
      : [orderButton(match, 'Accept', accept), orderButton(match, 'Decline', `${kind} decline`)];
  return text && [h('p', {}, text), commands(match) && h('div', { class: 'row' }, answers)];
}

/** @param {Match} match */
function drawOffer(match) {
  const { draw } = match.view;
  const accept = () =>
    askFirst('End the match as a draw?', 'Agree', () => orTell(match.callAs('order', { order: 'draw' })));
  const answers =
    draw === match.side
      ? [orderButton(match, 'Withdraw', 'draw withdraw')]
      : [button('Accept', accept), orderButton(match, 'Decline', 'draw decline')];
  return (
    draw && [
      h('p', {}, `${match.sideTitle(draw)} offers a draw.`),
      commands(match) && h('div', { class: 'row' }, answers),
    ]
  );
}

/** @param {Match} match */
function pause(match) {
  const end = commands(match) && orderButton(match, 'Start them', 'pause end');
  return match.view.paused && h('div', { class: 'row' }, 'The clocks are paused.', end);
}

/** @param {Match} match What he can do to get the match started. */
function beforeStart(match) {
  const { seat, view, board } = match;
  if (view.status !== 'open' || !seat) return null;
  if (seat.role === 'organiser') {
    const start = view.held && button('Start now', () => orTell(match.call('start')), PRIMARY);
    return h('div', { class: 'row' }, 'Invite the players from the Seats panel.', start);
  }
  if (view.held) {
    const toggle = () => orTell(match.call('ready', { ready: !seat.ready }));
    return h(
      'div',
      { class: 'row' },
      'Play starts when everyone is ready.',
      seat.ready ? button('Not ready after all', toggle) : button('I am ready', toggle, PRIMARY),
    );
  }
  if (seat.role !== 'commander' || Object.values(view.seats).some(({ role }) => role === 'organiser')) return null;
  const invite = recall(`invite:${match.id}`);
  const enemy = board.sides.find(({ id }) => id !== seat.side)?.title ?? '';
  if (invite)
    return [
      h('p', {}, 'Send this link to your opponent. Play starts when it is used.'),
      copyField(invite, 'Invitation'),
    ];
  return h(
    'div',
    {},
    button('Invite an opponent', () => showInvitation(match, enemy, { role: 'commander' }), PRIMARY),
  );
}

/** @param {Match} match */
async function startRematch(match) {
  const { commitment } = await match.connection.call('hello');
  const next = await orTell(match.call('rematch', { salt: randomWord() }));
  if (!next) return;
  // Only the one who asks first gets the dice that this connection was promised.
  if (next.invite) {
    keepCommitment(next.match, commitment);
    remember(`invite:${next.match}`, next.invite);
  }
  location.assign(matchUrl(next.match));
}

/** @param {Match} match */
function rematch(match) {
  const offer = match.watch.rematch;
  if (match.view.status !== 'over') return null;
  if (match.seat?.role !== 'commander' || offer?.by === match.connection.name) {
    return offer && h('a', { href: matchUrl(offer.match) }, 'Go to the rematch');
  }
  const again = match.view.solitaire ? 'Again?' : 'Again, with sides changed?';
  const text = offer ? `${offer.by} offers a rematch, with sides changed.` : again;
  return h(
    'div',
    { class: 'row' },
    text,
    button(offer ? 'Accept' : 'Rematch', () => startRematch(match), PRIMARY),
  );
}

/** @param {Match} match */
function directive({ view, seat }) {
  const given = seat && view.team?.directives?.[seat.role];
  return given && h('p', {}, h('b', {}, `From ${given.from}: `), h('bdi', {}, given.text));
}

/**
 * @param {Page} page
 * @param {CatchUp} missed
 */
export function showCatchUp(page, { since, summary, events, omitted }) {
  if (!summary || since === 0) return;
  const replay = () => {
    notice('catch-up');
    page.playback.goTo(since);
    page.playback.play();
  };
  notice('catch-up', [
    h('p', {}, h('b', {}, summary)),
    events.map((event) => eventLine(page, event)),
    h(
      'div',
      { class: 'row' },
      button('Replay it', replay),
      omitted > 0 && h('span', { class: 'faint' }, `The log has ${counted(omitted, 'more event')}.`),
    ),
  ]);
}

/** @param {Page} page */
export function mountNews(page) {
  const { match } = page;
  /** @type {Record<string, (match: Match) => Child>} */
  const standing = { proposal, drawOffer, pause, beforeStart, rematch, directive };
  /** @type {Record<string, string>} What each last said, so that one dismissed stays so. */
  const said = {};
  const draw = () => {
    for (const [name, make] of Object.entries(standing)) {
      const content = make(match);
      const text = h('div', {}, content).textContent ?? '';
      if (text !== said[name]) notice(name, content);
      said[name] = text;
    }
    if (match.view.status !== 'open' && recall(`invite:${match.id}`)) remember(`invite:${match.id}`, null);
  };
  match.changed.on(draw);
  match.stirred.on(draw);
  match.stepped.on(({ wasAsked }) => wasAsked && notice('catch-up'));
  draw();

  const { custom_data: custom } = match.board;
  notice(
    'custom',
    custom &&
      `This match uses the host’s own ${custom.join(', ')}: the board, counters or charts may differ from the usual ones.`,
  );
  match.connection.on('offline', () => notice('offline', 'The connection is lost. Trying again…', { stays: true }));
  const { name } = match.connection;
  match.connection.on('online', () => {
    const logIn = h('a', { href: `${LOBBY_URL}#next=${match.id}` }, 'Log in again');
    notice('offline', name && !match.connection.name && h('p', {}, 'Your login has ended. ', logIn));
  });
  match.connection.on('turn', ({ match: other }) => {
    if (other !== match.id)
      notice(`turn ${other}`, h('a', { href: matchUrl(other) }, 'It is your turn in another match.'));
  });
}
