// The lobby on the full screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { userOf } from './support/desk.js';
import { Match, SKIRMISH } from './support/matches.js';
import { startServer } from './support/server.js';
import { Terminal } from './support/terminal.js';
import { User } from './support/user.js';

test('a newcomer browses scenarios, sets terms, takes a name, and gets an invitation that works', async (t) => {
  const server = await startServer(t);
  const bob = await server.register('bob');
  const terminal = await Terminal.open(t, new User(t, server), []);
  await terminal.shows(/A new match/);
  await terminal.press('Enter');
  await terminal.clickOn(/Nimy Bridge/);
  await terminal.shows(/│ Nimy Bridge.*\n.*│ A teaching game/);
  await terminal.press('Home', 'Enter');
  await terminal.shows(/Your side +< red >\s[^]*Opponent +< staff >/);
  await terminal.press('Right', 'Down', 'Right', 'Right', 'Down');
  await terminal.type('soon\r');
  await terminal.shows(/Clock +< soon >/); // Having a clock adds a row.
  await terminal.clickOn(/weather +< off >/);
  await terminal.shows(/│ Weather: a card/);
  await terminal.press('Right', 'Enter');
  await terminal.answer(/Your name/, 'bob');
  await terminal.shows(/taken/);
  await terminal.press('C-u');
  await terminal.type('ann\r\r');
  await terminal.shows(/That failed[^]*clock/i);
  await terminal.press('Enter');
  await terminal.clickOn(/Clock +< soon >/);
  await terminal.type('45m+15s\r\r');

  const [invite] = await terminal.shows(/http:[^']+/);
  assert.equal(await terminal.state('#{mouse_any_flag}'), '0', 'so that it can be selected');
  const { side, scenario, options, clock, seats } = await bob.call('terms', { invite });
  assert.deepEqual(
    [side, scenario.id, options.weather, clock.terms, seats.ann.side],
    ['red', 'skirmish', 'on', '45m+15s', 'blue'],
  );
  const { match } = await bob.call('join', { invite });
  await terminal.press('Enter');
  await terminal.shows(/Briefing/);
  await terminal.press('Enter', 'C-d');
  await terminal.shows(/your move +Skirmish on the Marrow[^]*Option weather=on/);
  assert.deepEqual((await bob.call('watch', { match })).presence.connected, ['bob']);
  await terminal.press('q');
  await terminal.exitsCleanly();
  assert.ok((await terminal.screen('-J')).includes(invite));
});

test('your matches come first, those that wait for you at the top; then live ones, to watch', async (t) => {
  const server = await startServer(t);
  const [ann, bob, cat] = await Promise.all(['ann', 'bob', 'cat'].map((name) => server.register(name)));
  await Match.between(ann, cat, { scenario: 'short' });
  const waiting = await Match.between(ann, bob);
  await waiting.order('red', 'auto');
  const live = await Match.between(bob, cat);
  await Match.between(cat, bob, { private: true, scenario: 'standard' });

  const terminal = await Terminal.open(t, await userOf(t, server, ann), []);
  await terminal.shows(/Your matches\n +your move +The short.*\n +turn 1 +Skirmish.*\n Play\n[^]*now\n.*bob v cat\n──/);
  await terminal.press('i');
  await terminal.clickOn(/Invite spectators/);
  await terminal.press('Enter');
  const [invite] = await terminal.shows(/http:[^']+/);
  assert.equal((await bob.call('terms', { invite })).role, 'spectator');
  await terminal.press('Enter', 'C-d', 'End');
  await terminal.shows(new RegExp(`Match ${live.id}`));
  await terminal.resize(20, 5);
  await terminal.shows(/^ Sandtable.*(\n.*){3}\n.*q quit$/);
  await terminal.resize(80, 24);
  await terminal.press('Enter');
  await terminal.shows(/^watching>/m);
  await terminal.press('C-d', 'r');
  await terminal.shows(/Step 1 of \d+, as public/);
  await terminal.press('q');
  await terminal.shows(/Being played now/);
  await terminal.press('C-c');
  await terminal.exitsCleanly();
});

test('a pasted invitation, even to another server, shows its terms before it is used', async (t) => {
  const [home, away] = await Promise.all([startServer(t), startServer(t)]);
  const bob = await away.register('bob');
  const terms = { ...SKIRMISH, clock: '3m/turn', private: true, options: { nuclear: 'on' } };
  const { match, invite } = await bob.call('create', terms);
  const terminal = await Terminal.open(t, await userOf(t, home, await home.register('ann')), []);
  await terminal.shows(/Join by invitation/);
  await terminal.type(`${invite.slice(0, -3)}\r`);
  await terminal.shows(/Error: .*invitation[^]*Paste/);
  await terminal.type(`sandtable join '${invite}'\r`);
  await terminal.shows(/Join as blue commander[^]*bob \(red\)[^]*Private\. No hints\.[^]*Option nuclear=on/);
  assert.equal((await bob.call('terms', { match })).status, 'open');
  await terminal.press('Enter');
  await terminal.answer(/Your name/, 'anna');
  await terminal.shows(/Briefing/);
  assert.equal((await bob.call('terms', { match })).seats.anna.side, 'blue');
  await terminal.press('Enter', 'C-d');
  await terminal.shows(new RegExp(`anna at 127.0.0.1:${away.port}\\n Your matches`));
  await terminal.press('q');
  await terminal.exitsCleanly();
});
