// The terminal client's replay, line by line.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { historyOf, serverWithMatch } from './support/matches.js';
import { User } from './support/user.js';

const stepsIn = (printed) => [...printed.matchAll(/^Step (\d+) of \d+, as (\w+)/gm)].map(([, step, as]) => `${step} ${as}`);

test('a replay goes by order and by turn, and shows a secret to others only once the match is over', async (t) => {
  const { server, ann, match } = await serverWithMatch(t, { scenario: 'short' });
  const [red, stranger] = [new User(t, server), new User(t, server)];
  red.adopt(server, ann);
  const replay = (user, lines, ...flags) => user.does(['replay', match.id, ...flags], `${lines.join('\n')}\n`);

  // Each side's set-up is its own secret until both have finished.
  const [piece] = await match.words('red', 'move');
  const [place] = await match.words('red', `move ${piece}`);
  const { seq } = await match.order('red', `move ${piece} ${place}`);
  const secret = new RegExp(`${piece}.*${place}`);
  assert.match(await replay(red, []), secret);
  assert.doesNotMatch(await replay(stranger, []), secret);
  for (const as of ['blue', 'all']) {
    assert.match(await red.failsTo(['replay', match.id, '--as', as]), /secrets until.*now: red, public\./);
  }
  assert.match(await stranger.failsTo(['replay', match.id], 'as red\n'), /now: public\./);

  await match.autoUntil(() => match.view('red').turn === 2);
  const startOfTurn2 = (await historyOf(ann, match.id)).length;
  await match.order('blue', 'resign');
  const history = await historyOf(ann, match.id);
  const lines = ['Next', 'n 2', 'back', 'turn 2', 'next', 'back turn', 'LAST', 'next', 'first', 'back'];
  const printed = await replay(stranger, lines, '--as', 'red');
  const expected = [2, 4, 3, startOfTurn2, startOfTurn2 + 1, startOfTurn2, history.length, 1];
  assert.deepEqual(stepsIn(printed), expected.map((step) => `${step} red`));
  assert.match(printed, /^Players: ann \(red\), bob \(blue\)[^]*RED wins[^]*the last step[^]*the first step/m);

  const [own, others] = (await replay(stranger, [`step ${seq}`, 'as blue', 'log'], '--as', 'red')).split('replay> as blue');
  assert.match(own, secret);
  assert.doesNotMatch(others, secret);
  assert.match(await replay(stranger, []), new RegExp(`${secret.source}[^]*as all\\.`));

  const steps = (await replay(stranger, [], '--as', 'red', '--json')).trimEnd().split('\n').map(JSON.parse);
  assert.deepEqual(steps, history);

  const record = join(stranger.env.HOME, 'match.json');
  await stranger.does(['export', match.id, record]);
  const offline = new User(t);
  assert.equal(await offline.does(['replay', record, '--as', 'red'], `${lines.join('\n')}\n`), printed);
  assert.match(await stranger.failsTo(['replay', match.id], 'turn 9\nfly\n'), /from 0 to 2[^]*no command 'fly'/);
  assert.equal(JSON.parse((await stranger.run(['replay', 'nosuch', '--json'])).stdout).error.data.reason, 'not-found');
});
