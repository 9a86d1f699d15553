// scripts/run.sh, the last step of `make run`.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { CLIENT, run } from './support/programs.js';
import { startServer } from './support/server.js';
import { Terminal } from './support/terminal.js';
import { User } from './support/user.js';

const SCRIPT = fileURLToPath(new URL('../../scripts/run.sh', import.meta.url));
const BUILD = dirname(CLIENT);

test('with no terminal, two computer players fight a short match to its result', async (t) => {
  const { code, stdout, stderr } = await run(t, SCRIPT, [BUILD, '127.0.0.1:0']);
  assert.deepEqual([code, stderr], [0, '']);
  assert.match(stdout, /(Allied|Central) wins/);
  const { finished, faults } = JSON.parse(stdout.trimEnd().split('\n').at(-1));
  assert.deepEqual([finished, faults], [1, 0]);
});

test('on a terminal it starts a server, seats the user, and stops the server afterwards', async (t) => {
  const user = new User(t);
  const terminal = await Terminal.open(t, user, [BUILD, '127.0.0.1:0'], { program: SCRIPT });
  const [url] = await terminal.shows(/ws:\/\/[\d.:]+\/ws/);
  await terminal.answer(/Your name:$/, 'ann');
  await terminal.answer(/^allied>/m, 'quit');
  await terminal.exitsCleanly();
  assert.match(await terminal.screen(), /Stopped the server\. 'make run'/);
  assert.ok(existsSync(join(user.env.XDG_DATA_HOME, 'sandtable', 'sandtable.db')));
  assert.match(await user.failsTo(['games', '--server', url]), /Cannot reach/);
});

test('a server that is already there is used, and left running with the same match', async (t) => {
  const server = await startServer(t);
  const ann = new User(t, server);
  await ann.does(['login', 'ann']);
  for (let sitting = 0; sitting < 2; sitting++) {
    const terminal = await Terminal.open(t, ann, [BUILD, `127.0.0.1:${server.port}`], { program: SCRIPT });
    await terminal.answer(/^allied>/m, 'quit');
    await terminal.exitsCleanly();
  }
  assert.equal((await ann.json(['list', '--mine'])).matches.length, 1);
});
