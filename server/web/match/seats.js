// Who sits where, and the means to invite, move and remove them. The server judges who may do which.
import { button, copyField, h } from '../common/dom.js';
import { matchUrl } from '../common/site.js';
import { askFirst, capitalised, closeDialog, menu, orTell, section, showDialog, swatch } from './widgets.js';

/** @import { Results, Seat, Side } from '../common/protocol.js' */
/** @import { Match } from './match.js' */

/** @typedef {{ side: string, role: string, title: string, depth: number }} Post */

const STAFF = ['personnel', 'intelligence', 'operations', 'supply'];

/**
 * A side's roles, each formation under its superior.
 * @param {Match} match
 * @param {string} side
 * @returns {Post[]}
 */
export function postsOf({ board, view, audience }, side) {
  const moved = (side === audience && view.team?.under) || {};
  const formations = board.formations.filter((each) => each.side === side && each.id !== 'commander');
  /** @type {(role: string, title: string, depth: number) => Post[]} */
  const branch = (role, title, depth) => [
    { side, role, title, depth },
    ...formations
      .filter(({ id, under }) => (moved[id] ?? under) === role)
      .flatMap((each) => branch(each.id, each.title, depth + 1)),
  ];
  return [
    ...branch('commander', 'Commander', 0),
    ...STAFF.map((role) => ({ side, role, title: capitalised(role), depth: 1 })),
  ];
}

/**
 * @param {Match} match
 * @param {string} side
 */
function manages({ seat, view }, side) {
  return view.status !== 'over' && (seat?.role === 'organiser' || (seat?.role === 'commander' && seat.side === side));
}

/**
 * @param {Match} match
 * @param {keyof Results} method
 * @param {object} [params]
 */
function act(match, method, params) {
  closeDialog();
  return orTell(match.call(method, params));
}

/**
 * @param {Match} match
 * @param {string} title
 * @param {{ role: string, side?: string }} seat
 */
export async function showInvitation(match, title, seat) {
  closeDialog();
  const made = await orTell(match.call('invite', seat));
  if (!made) return;
  showDialog(
    `Invitation: ${title}`,
    h(
      'p',
      {},
      seat.role === 'spectator' ? 'Anyone with this link can watch.' : 'Whoever uses this link first takes the seat.',
    ),
    copyField(made.invite, 'Invitation'),
    made.warning && h('p', { class: 'warning' }, capitalised(made.warning)),
    h(
      'div',
      {},
      button('Revoke it', () => act(match, 'revoke', { invite: made.invite })),
    ),
  );
}

/** @param {Match} match */
async function showAllInvitations(match) {
  const made = await orTell(match.call('invitations'));
  if (!made) return;
  const entries = made.invites.map(({ side, title, invite }) => {
    const label = `${match.sideTitle(side)}: ${title}`;
    return h('div', {}, h('b', {}, label), copyField(invite, label));
  });
  const warning = made.warning && h('p', { class: 'warning' }, capitalised(made.warning));
  showDialog('Invitations', warning, entries.length > 0 ? entries : 'Every seat is filled.');
}

/**
 * @param {Match} match
 * @param {Post} post
 */
async function manageEmptySeat(match, { side, role, title }) {
  const levels = STAFF.includes(role) ? [] : (await match.connection.call('games')).opponents;
  showDialog(
    title,
    h(
      'div',
      { class: 'row' },
      button('Invite someone', () => showInvitation(match, title, { role, side }), { class: 'primary' }),
      button('Revoke its invitations', () => act(match, 'revoke', { role, side })),
    ),
    levels.length > 0 &&
      h(
        'div',
        { class: 'row' },
        'Give it to the computer:',
        levels.map((level) => button(capitalised(level), () => act(match, 'computer', { role, side, level }))),
      ),
  );
}

/**
 * @param {Match} match
 * @param {string} player
 * @param {Seat} seat
 */
function managePlayer(match, player, { side, role, computer, deputy }) {
  const posts = match.board.sides.filter(({ id }) => manages(match, id)).flatMap(({ id }) => postsOf(match, id));
  const titles = posts.map(
    (post, index) => /** @type {[string, string]} */ ([`${index}`, `${match.sideTitle(post.side)}: ${post.title}`]),
  );
  const where = menu('New seat', titles, String(posts.findIndex((post) => post.side === side && post.role === role)));
  const move = () =>
    act(match, 'seat', { player, side: posts[where.selectedIndex].side, role: posts[where.selectedIndex].role });
  const remove = () => askFirst(`Take ${player} out of the match?`, 'Remove', () => act(match, 'unseat', { player }));
  const toggleDeputy = () => act(match, 'deputy', { side, player: deputy ? undefined : player });
  showDialog(
    player,
    !computer && h('div', { class: 'row field' }, where, button('Move there', move)),
    h(
      'div',
      { class: 'row' },
      !computer && role !== 'commander' && button(deputy ? 'Stand down as deputy' : 'Make deputy', toggleDeputy),
      button('Remove', remove),
    ),
  );
}

/**
 * @param {Match} match
 * @param {string} name
 * @param {Seat} seat
 */
function occupant({ view, watch, connection }, name, seat) {
  const remarks = [
    name === connection.name && 'you',
    seat.deputy && 'deputy',
    seat.own_role && 'acting',
    seat.ready && 'ready',
    view.waiting?.[seat.side]?.seats?.includes(name) && 'awaited',
    !seat.computer && !watch.presence.connected.includes(name) && 'away',
  ].filter(Boolean);
  return [h('bdi', {}, name), remarks.length > 0 && h('span', { class: 'faint' }, ` (${remarks.join(', ')})`)];
}

/**
 * @param {Match} match
 * @param {Side} side
 */
function sideTable(match, { id, title, color }) {
  const seated = Object.entries(match.view.seats).filter(([, { side }]) => side === id || side === 'both');
  const isManager = manages(match, id);
  const rows = [...postsOf(match, id), { side: id, role: 'relieved', title: 'Relieved', depth: 1 }].map((post) => {
    const [name, seat] = seated.find(([, { role }]) => role === post.role) ?? [];
    if (!seat && (!isManager || post.role === 'relieved')) return null;
    const manage = () => (name && seat ? managePlayer(match, name, seat) : manageEmptySeat(match, post));
    const label = `${seat ? 'Change' : 'Fill'} ${post.title}`;
    const head = h('th', { scope: 'row' }, post.title);
    head.style.paddingLeft = `${post.depth * 0.7}em`;
    const control = isManager && button(seat ? 'Change' : 'Fill', manage, { 'aria-label': label, class: 'quiet link' });
    return h('tr', {}, head, h('td', {}, name && seat && occupant(match, name, seat)), h('td', {}, control));
  });
  return h('section', { class: 'stack' }, h('h3', {}, swatch(color), title), h('table', { class: 'seats' }, rows));
}

/** @param {Match} match What he can do about his own seat. */
function ownSeat(match) {
  const { seat, view } = match;
  if (!seat || view.solitaire || view.status === 'over') return [];
  const isOrganiser = seat.role === 'organiser';
  const leave = () => askFirst('Give up your seat in this match?', 'Leave', () => act(match, 'unseat'));
  return [
    (isOrganiser || seat.role === 'commander') &&
      button('Invite for every empty seat', () => showAllInvitations(match)),
    seat.own_role && button('Give command back', () => act(match, 'command', { action: 'return' })),
    !isOrganiser &&
      seat.role !== 'commander' &&
      button('Take command', () => act(match, 'command', { action: 'take' })),
    !isOrganiser && button('Leave', leave),
  ];
}

/** @param {Match} match */
export function seatSections(match) {
  const organiser = Object.entries(match.view.seats).find(([, { role }]) => role === 'organiser');
  return [
    match.board.sides.map((side) => sideTable(match, side)),
    organiser && h('p', {}, 'Organiser: ', occupant(match, ...organiser)),
    h('div', { class: 'row' }, ownSeat(match)),
    section(
      'Spectators',
      h('p', { class: 'faint' }, 'Anyone can watch a public match at this address. A private one needs an invitation.'),
      copyField(matchUrl(match.id), 'Address of this match'),
      match.seat &&
        h(
          'div',
          {},
          button('Invite spectators', () => showInvitation(match, 'spectators', { role: 'spectator' })),
        ),
    ),
  ];
}
