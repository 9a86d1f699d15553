// What a player may do with his account: set its password, end its logins, or delete it.
import { button, form, h } from '../common/dom.js';
import { attempt, complaintLine, labelled } from './controls.js';

/** @import { Connection } from '../common/connection.js' */

/** @type {(name: string, autocomplete: string, required?: boolean) => HTMLInputElement} */
const secretField = (name, autocomplete, required) => h('input', { name, type: 'password', autocomplete, required });

/**
 * A form with one button, which says what came of pressing it.
 * @param {string} verb
 * @param {HTMLElement[]} fields
 * @param {() => Promise<string>} action Gives the news.
 */
function deed(verb, fields, action) {
  const [submit, complaint, news] = [h('button', {}, verb), complaintLine(), h('span', { role: 'status' })];
  const send = async () => {
    news.textContent = '';
    news.textContent = await action();
    element.reset();
  };
  const parts = [
    fields.length > 0 && h('div', { class: 'pair' }, fields),
    complaint,
    h('div', { class: 'row' }, submit, news),
  ];
  const element = form(() => attempt(complaint, submit, send), { class: 'stack deed' }, parts);
  return element;
}

/** @param {Connection} connection */
function passwordForm(connection) {
  const [password, current] = [
    secretField('new-password', 'new-password', true),
    secretField('current', 'current-password'),
  ];
  const fields = [
    labelled('New password', password, 'With one, you can log in from anywhere.'),
    labelled('Present password', current, 'If you have one.'),
  ];
  return deed('Set the password', fields, async () => {
    await connection.call('password', { password: password.value, current: current.value || undefined });
    return 'The password is set.';
  });
}

/** @param {Connection} connection */
const othersForm = (connection) =>
  deed('Log out everywhere else', [], async () => {
    await connection.call('logout', { others: true });
    return 'Only this browser is logged in now.';
  });

/** @param {Connection} connection */
function deletionForm(connection) {
  const name = h('input', { name: 'doomed', required: true, autocomplete: 'off', autocapitalize: 'none' });
  const password = secretField('last-password', 'current-password');
  const fields = [
    labelled('Your name', name, 'Type it to show that you mean it. This cannot be undone.'),
    labelled('Your password', password, 'If you have one.'),
  ];
  return deed('Delete the account', fields, async () => {
    await connection.call('unregister', { name: name.value.trim(), password: password.value || undefined });
    connection.forgetLogin();
    return '';
  });
}

/** @type {(connection: Connection, onClose: () => void) => HTMLElement[]} */
export const accountSettings = (connection, onClose) => [
  h('div', { class: 'row spread' }, h('h2', {}, 'Your account'), button('Close', onClose)),
  passwordForm(connection),
  othersForm(connection),
  h('details', {}, h('summary', {}, 'Delete it'), deletionForm(connection)),
];
