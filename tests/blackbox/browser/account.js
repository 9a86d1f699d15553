// An account's life in the lobby of a club's server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newVisitor, siteOf, SMALL } from '../support/browser.js';
import { startServer } from '../support/server.js';

const [KEY, PASSWORD] = ['tuesday-night', 'a long password'];

test('a member signs up with the club key, sets a password, ends his logins and deletes his account', async (t) => {
  const server = await startServer(t, { args: ['--club-key', KEY] });
  const page = await newVisitor(t, server, SMALL);
  const submit = async (name, fields = {}) => {
    for (const [field, value] of Object.entries(fields)) await page.fill(`[name=${field}]`, value);
    await page.getByRole('button', { name, exact: true }).click();
  };
  const sees = (text) => page.locator('#account').getByText(text).waitFor();
  const logIn = async (params) => (await server.connect()).call('login', params);

  await page.goto(siteOf(server));
  await submit('Take this name', { name: 'ann', 'club-key': 'monday' });
  await page.locator('#account .error').getByText(/key/).waitFor();
  await submit('Take this name', { 'club-key': ` ${KEY} ` });
  await submit('Account');
  await submit('Set the password', { 'new-password': PASSWORD });
  await sees('The password is set.');

  const elsewhere = await logIn({ name: 'ann', password: PASSWORD });
  await submit('Log out everywhere else');
  await sees('Only this browser');
  await assert.rejects(logIn({ token: elsewhere.token }), /forbidden/);

  const token = await page.evaluate(() => localStorage.getItem('sandtable:/:token'));
  await logIn({ token });
  page.once('dialog', (dialog) => dialog.accept());
  await submit('Log out');
  await submit('I have a name');
  await assert.rejects(logIn({ token }), /forbidden/);

  await submit('Log in', { name: 'ann', password: PASSWORD });
  await submit('Account');
  await page.getByText('Delete it').click();
  await submit('Delete the account', { doomed: 'ann', 'last-password': PASSWORD });
  await sees('Choose a name to play');
  await assert.rejects(logIn({ name: 'ann', password: PASSWORD }), /forbidden/);
});
