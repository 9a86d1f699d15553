// The page at `/join#SECRET`: what an invitation offers, and taking it.
import { Connection, randomWord } from '../common/connection.js';
import { button, byId, copyField, fill, h } from '../common/dom.js';
import { LOBBY_URL, matchUrl } from '../common/site.js';
import { keepCommitment } from '../common/storage.js';
import { followAccount } from './account.js';
import { attempt, complaintLine } from './controls.js';
import { capital, lineUp, valueWord } from './words.js';

/** @import { Game, Terms } from '../common/protocol.js' */

const KEPT = `invitation:${LOBBY_URL}`;
const CUSTOM_DATA = 'The board, counters or charts may not be those that you know: the host has replaced';

/**
 * The tab's own storage lets a reload find the secret again.
 * @type {(use: (storage: Storage) => string | null | void) => string}
 */
function inTab(use) {
  try {
    return use(sessionStorage) ?? '';
  } catch {
    return '';
  }
}

/** Takes the secret out of the address, where it could be read over a shoulder or handed on by mistake. */
function takeSecret() {
  // Mail and chat programs leave quotes, brackets and full stops on a link.
  const given = /[a-z0-9_-]+/i.exec(location.hash.replace(/%[0-9a-f]{2}/gi, ' '))?.[0];
  history.replaceState(null, '', location.pathname);
  if (given) inTab((storage) => storage.setItem(KEPT, given));
  return given ?? inTab((storage) => storage.getItem(KEPT));
}

/** @type {(terms: Terms) => string} */
function seatOffered({ side = '', role }) {
  if (role === 'spectator') return 'You are invited to watch';
  if (role === 'commander') return `You are invited to command ${capital(side)}`;
  return `You are invited to play for ${capital(side)}, as ${role}`;
}

/** @type {(terms: Terms, game: Game | undefined) => HTMLElement} */
function termsList({ seats, clock, hints, options, private: isPrivate }, game) {
  const organiser = Object.keys(seats).find((name) => seats[name].role === 'organiser');
  const rules = (game?.options ?? []).filter(
    ({ id, default: usual }) => id in options && String(options[id]) !== String(usual),
  );
  const facts = {
    Players: lineUp(game?.sides ?? [], seats),
    Organiser: organiser,
    Clock: clock ? capital(clock.text) : 'None',
    Rules: rules.length
      ? rules.map(({ id, title }) => h('div', {}, `${title}: `, h('b', {}, valueWord(options[id]))))
      : 'No optional rules',
    Hints: hints ? 'The computer suggests an order on request' : 'None',
    Spectators: isPrivate ? 'Only by invitation' : 'Anyone may watch',
  };
  return h(
    'dl',
    {},
    Object.entries(facts).map(([name, value]) => (value ? [h('dt', {}, name), h('dd', {}, value)] : [])),
  );
}

const secret = takeSecret();
const connection = new Connection();
const complaint = complaintLine();
const accept = button('Join the match', () => attempt(complaint, accept, join), { class: 'primary' });
const needsName = h('span', { class: 'faint' }, 'First choose a name, below.');

async function join() {
  const { match } = await connection.call('join', { invite: secret, salt: randomWord() });
  inTab((storage) => storage.removeItem(KEPT));
  location.replace(matchUrl(match));
}

async function showTerms() {
  const [terms, { games }] = await Promise.all([
    connection.call('terms', { invite: secret }),
    connection.call('games'),
  ]);
  // Seen before the salt is given, so the match's page can tell if the dice were changed to suit it.
  keepCommitment(terms.match, terms.commitment);
  const replaced = terms.custom_data?.join(', ');
  fill(
    byId('terms'),
    h('p', { class: 'offer' }, seatOffered(terms)),
    h('h2', {}, [...new Set([terms.title, terms.scenario.title])].join(': ')),
    h('p', { class: 'briefing' }, terms.scenario.briefing),
    termsList(
      terms,
      games.find(({ id }) => id === terms.game),
    ),
    replaced && h('p', { class: 'warning' }, `${CUSTOM_DATA} ${replaced}.`),
    complaint,
    h('div', { class: 'row' }, accept, needsName),
  );
  const command = copyField(`sandtable join '${LOBBY_URL}join#${secret}' --play`, 'The command');
  fill(byId('terminal'), h('h3', {}, 'Or play in a terminal'), command);
  byId('terminal').hidden = false;
}

// Another invitation pasted into this tab changes only the fragment.
addEventListener('hashchange', () => location.reload());
followAccount(connection, () => {
  accept.disabled = !connection.name;
  needsName.hidden = Boolean(connection.name);
});
fill(
  byId('terms'),
  h('h2', {}, 'This invitation cannot be used'),
  complaint,
  h('a', { href: LOBBY_URL }, 'Go to the lobby'),
);
if (secret) await attempt(complaint, undefined, showTerms);
else complaint.textContent = 'The link has lost the part after its #. Open it again, whole.';
byId('terms').hidden = false;
