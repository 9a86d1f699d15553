// The host's manual and the example configuration, held against the server.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from './support/cleanup.js';
import { runServerCommand } from './support/programs.js';
import { startServer } from './support/server.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)].map((found) => found.slice(1).join(' '));

test('the manual has every flag, admin action, limit and metric', async (t) => {
  const { stdout: serve } = await runServerCommand(t, ['serve', '--help']);
  const { stdout: admin } = await runServerCommand(t, ['admin', '--help']);
  const { port } = await startServer(t, { args: ['--metrics', '127.0.0.1'] });
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  const reference = read('docs/server.md');
  for (const names of [all(serve + admin, /^ {2}(--[\w-]+)/gm), all(admin, /^ {2}(\w+)/gm), all(metrics, /^# TYPE (\w+)/gm)]) {
    assert.ok(names.length > 0);
    assert.deepEqual(names.filter((name) => !reference.includes(`\`${name}`)), [], 'docs/server.md lacks these');
  }
  assert.deepEqual(all(read('docs/hosting.md'), /^\| `(\w+)` \| (\d+) \|/gm), all(serve, /^ {2}(\w+) +(\d+)$/gm));
});

test('every setting in the example configuration is good', async (t) => {
  const file = join(scratchFolder(t), 'sandtable.conf');
  writeFileSync(file, read('deploy/sandtable.conf').replace(/^#(?=\w)/gm, ''));
  const { code, stderr } = await runServerCommand(t, ['serve', '--config', file, '--help']);
  assert.equal(code, 0, stderr);
});
