// `make install` and the Debian package.
import assert from 'node:assert/strict';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '../blackbox/support/cleanup.js';
import { Program } from '../blackbox/support/programs.js';
import { BUILD, hostEnvironment, SOURCE, succeeds } from './support.js';

const filesUnder = async (t, folder) => (await succeeds(t, 'find', [folder, '-type', 'f', '-printf', '%P\n'])).split('\n');

/** Serves `database` with the programs in `bin`, for as long as `use` runs the client. */
async function withServer(t, bin, database, env, use) {
  const args = ['serve', '--listen', '127.0.0.1:0', '--db', database];
  const server = new Program(t, join(bin, 'sandtable-server'), args, { env, cwd: '/' });
  const [, url] = await server.printed(/^listening on (\S+)/);
  const result = await use((...words) => succeeds(t, join(bin, 'sandtable'), [...words, '--server', url], { env, cwd: '/' }));
  assert.equal((await server.kill('SIGTERM')).code, 0);
  return result;
}

async function playSolitaire(client) {
  const { match } = JSON.parse(await client('new', 'tactics-ii', 'skirmish', '--side', 'both', '--name', 'ann', '--json'));
  await client('order', match, 'auto');
  return match;
}

test('install honours DESTDIR and PREFIX, and uninstall takes back all that it put there', async (t) => {
  const DESTDIR = join(scratchFolder(t), 'a stage');
  const env = hostEnvironment(t, { DESTDIR, PREFIX: '/opt/club' });
  const script = join(SOURCE, 'scripts/install.sh');
  await succeeds(t, script, [BUILD], { env });
  const top = join(DESTDIR, 'opt/club');
  assert.match(readFileSync(join(top, 'lib/systemd/system/sandtable.service'), 'utf8'), /^ExecStart=\/opt\/club\/bin\//m);
  await withServer(t, join(top, 'bin'), join(scratchFolder(t), 'test.db'), env, playSolitaire);

  writeFileSync(join(top, 'share/sandtable/mine.sh'), '');
  await succeeds(t, script, ['--uninstall'], { env });
  assert.deepEqual(await filesUnder(t, DESTDIR), ['opt/club/share/sandtable/mine.sh', '']);
});

test('the package plays, and its upgrade, removal and purge leave the database', async (t) => {
  const [root, env] = [scratchFolder(t), hostEnvironment(t)];
  const pack = async (SOURCE_DATE_EPOCH) => {
    const folder = scratchFolder(t);
    await succeeds(t, join(SOURCE, 'scripts/deb.sh'), [BUILD, folder], { env: { ...env, SOURCE_DATE_EPOCH } });
    return join(folder, readdirSync(folder)[0]);
  };
  const [older, newer] = [await pack('1700000000'), await pack('1700000001')];
  const depends = await succeeds(t, 'dpkg-deb', ['--field', newer, 'Depends']);
  for (const name of ['libwebsockets-evlib-uv', 'libsqlite3-0', 'libjansson4']) assert.ok(depends.includes(name), depends);

  for (const folder of ['var/lib/dpkg/updates', 'var/lib/sandtable']) mkdirSync(join(root, folder), { recursive: true });
  const apart = [`--root=${root}`, `--log=${join(root, 'log')}`, '--force-not-root,script-chrootless,depends'];
  const dpkg = (...args) => succeeds(t, 'dpkg', [...apart, '--refuse-downgrade', ...args]);
  const [bin, config, database] = ['usr/bin', 'etc/sandtable/sandtable.conf', 'var/lib/sandtable/sandtable.db'].map(
    (path) => join(root, path),
  );
  await dpkg('--install', older);
  const match = await withServer(t, bin, database, env, playSolitaire);
  const stored = readFileSync(database);
  appendFileSync(config, 'club-key = ours\n');

  assert.match(await dpkg('--install', newer), /Unpacking sandtable \(.*221321\) over \(.*221320\)/);
  assert.ok((await succeeds(t, join(bin, 'sandtable-server'), ['admin', 'list', '--db', database])).includes(match));
  await dpkg('--remove', 'sandtable');
  assert.ok(!existsSync(join(bin, 'sandtable')));
  assert.match(readFileSync(config, 'utf8'), /club-key = ours/);
  assert.match(await dpkg('--purge', 'sandtable'), /Keeping .*\/var\/lib\/sandtable,/);
  assert.ok(!existsSync(config));
  assert.ok(readFileSync(database).equals(stored));
});
