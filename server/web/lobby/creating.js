// Creating a match with dice that can be checked, and handing out its invitations.
import { randomWord, Refusal } from '../common/connection.js';
import { button, byId, copyField, fill, form, h } from '../common/dom.js';
import { matchUrl } from '../common/site.js';
import { keepCommitment, remember } from '../common/storage.js';
import { attempt, complaintLine } from './controls.js';
import { MatchForm } from './new-match.js';
import { capital } from './words.js';

/** @import { Connection } from '../common/connection.js' */
/** @import { Results } from '../common/protocol.js' */

const UNCHECKED = 'The connection was lost, so the server’s promise about the dice could not be checked.';

/**
 * A server that chose its seed after seeing the salt could choose the dice. `hello` promises for one connection only,
 * so nothing can be said if that was lost in between.
 * @type {(connection: Connection, terms: object) => Promise<Results['create'] & { doubt?: string }>}
 */
async function create(connection, terms) {
  const { commitment: promised } = await connection.call('hello');
  const greeting = connection.hello;
  const created = await connection.call('create', { ...terms, salt: randomWord() });
  const isSameConnection = connection.hello === greeting;
  const { match } = created;
  const { commitment } = await connection.call('terms', { match });
  keepCommitment(match, isSameConnection ? promised : commitment);
  if (commitment === promised) return created;
  if (!isSameConnection) return { ...created, doubt: UNCHECKED };
  const danger = 'so they may be loaded. Do not play it.';
  throw new Refusal({ message: `The dice of match ${match} are not those that the server promised, ${danger}` });
}

/** @type {(created: Results['create'] & { doubt?: string }, onBack: () => void) => void} */
function showCreated({ match, invite, invites, warning, doubt }, onBack) {
  const seats = invites?.map((seat) => ({ label: `${capital(seat.side)}: ${seat.title}`, link: seat.invite }));
  const links = seats ?? (invite ? [{ label: 'Your opponent’s invitation', link: invite }] : []);
  const advice = seats ? 'Give each player the link to a seat.' : 'Send this link to your opponent.';
  const open = h('a', { class: 'button primary', href: matchUrl(match) }, 'Open the match');
  const heading = h('h2', { tabindex: -1 }, 'Your match is ready');
  fill(
    byId('new'),
    heading,
    links.length > 0 &&
      h('p', {}, `${advice} It works once, in a browser or with `, h('code', {}, 'sandtable join'), '.'),
    [warning, doubt].map((text) => text && h('p', { class: 'warning' }, capital(text))),
    links.map(({ label, link }) => h('div', {}, h('small', {}, label), copyField(link, label))),
    h('div', { class: 'row' }, open, button('Start another', onBack)),
  );
  heading.focus();
}

/**
 * @param {Connection} connection
 * @param {Results['games']} offer
 * @param {() => void} onCreated
 */
export function offerNewMatch(connection, offer, onCreated) {
  const fields = new MatchForm(offer);
  const submit = h('button', { class: 'primary' }, 'Create the match');
  const complaint = complaintLine();
  const send = async () => {
    if (!connection.name) {
      byId('account').querySelector('input')?.focus();
      throw new Refusal({ message: 'Choose a name first, or log in.' });
    }
    const created = await create(connection, fields.terms());
    if (created.invite) remember(`invite:${created.match}`, created.invite);
    if (!created.invite && !created.doubt) return location.assign(matchUrl(created.match));
    showCreated(created, showForm);
    onCreated();
  };
  const body = form(
    () => attempt(complaint, submit, send),
    { class: 'stack' },
    fields.node,
    complaint,
    h('div', {}, submit),
  );
  const showForm = () => fill(byId('new'), h('h2', {}, 'New match'), body);
  showForm();
  byId('new').hidden = false;
}
