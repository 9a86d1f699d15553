// Who the visitor is: choosing a name, logging in and out, and whether the server can be reached.
import { button, byId, fill, form, h } from '../common/dom.js';
import { accountSettings } from './account-settings.js';
import { attempt, checkbox, complaintLine, labelled, ticked } from './controls.js';

/** @import { Connection } from '../common/connection.js' */

const LOSS_WARNING = 'Log out? A name without a password cannot be used again, and its matches are lost to you.';

/**
 * @param {Connection} connection
 * @param {boolean} isNew
 * @param {() => void} onLogin
 */
function showForm(connection, isNew, onLogin) {
  const plain = { autocapitalize: 'none', spellcheck: 'false' };
  const name = h('input', { name: 'name', required: true, autocomplete: 'username', ...plain });
  const autocomplete = isNew ? 'new-password' : 'current-password';
  const password = h('input', { name: 'password', type: 'password', required: !isNew, autocomplete });
  const needsKey = isNew && connection.hello?.sign_up === 'key';
  const key = h('input', { name: 'club-key', required: true, autocomplete: 'off', ...plain });
  const submit = h('button', { class: 'primary' }, isNew ? 'Take this name' : 'Log in');
  const complaint = complaintLine();
  const send = async () => {
    const params = { name: name.value.trim(), password: password.value || undefined };
    await connection.logIn(isNew ? 'register' : 'login', needsKey ? { ...params, club_key: key.value.trim() } : params);
    onLogin();
  };
  const swap = () => showForm(connection, !isNew, onLogin).focus();
  fill(
    byId('account'),
    h('h2', {}, isNew ? 'Choose a name to play' : 'Log in'),
    form(
      () => attempt(complaint, submit, send),
      { class: 'stack' },
      h(
        'div',
        { class: 'pair' },
        labelled('Name', name, isNew ? '2 to 16 letters and digits.' : undefined),
        labelled('Password', password, isNew ? 'Optional. Without one, only this browser has the name.' : undefined),
        needsKey && labelled('Club key', key, 'This server is for a club. Its host has the key.'),
      ),
      complaint,
      h(
        'div',
        { class: 'row' },
        submit,
        button(isNew ? 'I have a name' : 'Choose a new name', swap, { class: 'quiet' }),
      ),
    ),
  );
  return name;
}

/** Only where the host has a notifier. @type {(connection: Connection) => HTMLElement} */
function noticesSwitch(connection) {
  const box = checkbox('notices');
  const complaint = complaintLine();
  const holder = h('div', { class: 'row', hidden: true }, ticked('Notify me of my turn', box), complaint);
  let isOn = false;
  /** @param {{ on?: boolean }} params */
  const ask = async (params) => {
    await attempt(complaint, box, async () => {
      const { on, available } = await connection.call('notices', params);
      isOn = on;
      holder.hidden = !available;
    });
    box.checked = isOn;
  };
  box.addEventListener('change', () => ask({ on: box.checked }));
  ask({});
  return holder;
}

/** @param {Connection} connection */
function showSettings(connection) {
  const card = byId('account');
  fill(card, accountSettings(connection, () => (card.hidden = true)));
  card.hidden = false;
  card.querySelector('input')?.focus();
}

/**
 * Keeps #who, #account and #away true.
 * @param {Connection} connection
 * @param {() => void} onChange After each connection, and each login.
 */
export function followAccount(connection, onChange) {
  /** @type {string | null | undefined} */
  let shown;
  const update = () => {
    const { name } = connection;
    byId('away').hidden = true;
    if (name !== shown) {
      shown = name;
      const logOut = button('Log out', () => confirm(LOSS_WARNING) && connection.logOut());
      const settings = button('Account', () => showSettings(connection));
      fill(byId('who'), name && [noticesSwitch(connection), h('b', {}, name), settings, logOut]);
      byId('account').hidden = Boolean(name);
      if (name) fill(byId('account'));
      else showForm(connection, true, update);
    }
    onChange();
  };
  connection.on('online', update);
  // Logging out closes the connection on purpose.
  connection.on('offline', () => (byId('away').hidden = Boolean(shown) && !connection.name));
}
