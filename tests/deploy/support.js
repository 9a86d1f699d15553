// What the trials of deploy/ share. They write only to temporary folders, and listen only on loopback.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../blackbox/support/cleanup.js';
import { freshEnvironment, run, SERVER } from '../blackbox/support/programs.js';

export const SOURCE = fileURLToPath(new URL('../..', import.meta.url));
export const BUILD = dirname(SERVER);

/** A new user's environment, with the system's own tools on its path. */
export const hostEnvironment = (t, extra) =>
  freshEnvironment(t, { PATH: `${process.env.PATH}:/usr/sbin:/sbin`, ...extra });

/** Runs a program that must succeed, and gives all that it printed. Options are those of `run`. */
export async function succeeds(t, path, args, options) {
  const { code, stdout, stderr } = await run(t, path, args, { env: hostEnvironment(t), ...options });
  assert.equal(code, 0, `${path} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout + stderr;
}

/** Installs as `make install` does, and gives the prefix. */
export async function install(t) {
  const PREFIX = scratchFolder(t);
  await succeeds(t, join(SOURCE, 'scripts/install.sh'), [BUILD], { env: hostEnvironment(t, { PREFIX }) });
  return PREFIX;
}

/** A file's text with each `[old, new]` applied. Every `old` must be in it. */
export function adapted(path, changes) {
  return changes.reduce((text, [old, replacement]) => {
    assert.ok(text.includes(old), `${path} lacks '${old}'`);
    return text.replaceAll(old, replacement);
  }, readFileSync(path, 'utf8'));
}
