// The systemd units, as far as they can be tried without systemd: their commands run under strace.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { makeCertificate } from '../blackbox/support/certificates.js';
import { atEnd, scratchFolder } from '../blackbox/support/cleanup.js';
import { Connection } from '../blackbox/support/connection.js';
import { SKIRMISH } from '../blackbox/support/matches.js';
import { Program, run } from '../blackbox/support/programs.js';
import { until } from '../blackbox/support/waiting.js';
import { adapted, hostEnvironment, install, succeeds } from './support.js';

/** A unit's settings, with /etc and /var moved under `root`. */
function readUnit(prefix, name, root) {
  const text = readFileSync(join(prefix, 'lib/systemd/system', name), 'utf8').replace(/ \/(etc|var)\//g, ` ${root}/$1/`);
  const unit = Object.fromEntries([...text.matchAll(/^(\w+)=(.*)$/gm)].map(([, key, value]) => [key, value]));
  const [variable, value] = unit.Environment?.split('=') ?? [];
  const folders = unit.StateDirectory.split(' ').map((folder) => join(root, 'var/lib', folder));
  folders.forEach((folder) => mkdirSync(folder, { recursive: true }));
  const trace = join(root, `${name}.trace`);
  const command = unit.ExecStart.replace(`\${${variable}}`, value).split(' ');
  return { ...unit, folders, trace, traced: ['-f', '-o', trace, ...command] };
}

async function callsIn(t, group) {
  const names = (await succeeds(t, 'systemd-analyze', ['syscall-filter', group])).match(/(?<=^ {4})[@\w-]+$/gm);
  return (await Promise.all(names.map((name) => (name.startsWith('@') ? callsIn(t, name) : name)))).flat();
}

/** Holds what a unit's command did against what the unit allows. Gives the trace. */
async function assertConfined(t, unit) {
  const trace = readFileSync(unit.trace, 'utf8');
  const found = (pattern) => [...new Set([...trace.matchAll(pattern)].map(([, each]) => each))];
  const allowed = await callsIn(t, unit.SystemCallFilter);
  assert.deepEqual(found(/^\d+ +(\w+)\(/gm).filter((call) => !allowed.includes(call)), []);
  assert.deepEqual(found(/ socket(?:pair)?\((\w+)/g).filter((kind) => !unit.RestrictAddressFamilies.split(' ').includes(kind)), []);
  assert.deepEqual(found(/(PROT_WRITE\|PROT_EXEC|mprotect\(.*PROT_EXEC|CLONE_NEW|sched_setscheduler)/g), []);
  const written = found(/ openat\(\w+, "([^"]+)", O_(?:WRONLY|RDWR)/g);
  const writable = ['/dev/null', ...unit.folders.map((folder) => `${folder}/`)];
  assert.ok(written.length > 0);
  assert.deepEqual(written.filter((path) => !writable.some((start) => path.startsWith(start))), []);
  return trace;
}

/** The shipped configuration, with TLS, a notifier and a clock that the test moves. */
function configure(t, prefix, root) {
  const { certificate, key } = makeCertificate(t, 'IP:127.0.0.1');
  const [folder, state] = [join(root, 'etc/sandtable'), join(root, 'var/lib/sandtable')];
  const settings = adapted(join(prefix, 'share/sandtable/sandtable.conf'), [['/var/lib/sandtable', state]]);
  const more = `listen = 127.0.0.1:0\ntls-cert = ${certificate}\ntls-key = ${key}\nnotifier = notify\nclock-file = clock\n`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'sandtable.conf'), settings + more);
  writeFileSync(join(folder, 'notify'), '#!/bin/sh\ncat >&2\n', { mode: 0o755 });
  const setClock = (milliseconds) => writeFileSync(join(folder, 'clock'), `${milliseconds}`);
  setClock(1e12);
  return { ca: readFileSync(certificate), setClock };
}

test('the units', async (t) => {
  const [prefix, root] = [await install(t), scratchFolder(t)];
  const [service, backup] = ['sandtable.service', 'sandtable-backup.service'].map((name) => readUnit(prefix, name, root));
  const { ca, setClock } = configure(t, prefix, root);
  const copies = join(root, 'var/lib/sandtable-backups');

  await t.test('systemd finds nothing to say of them', async () => {
    const folder = join(prefix, 'lib/systemd/system');
    const units = readdirSync(folder).map((name) => join(folder, name));
    const env = hostEnvironment(t, { MANPATH: join(prefix, 'share/man') });
    assert.equal(await succeeds(t, 'systemd-analyze', ['verify', ...units], { env }), '');
  });

  await t.test('TLS, passwords, the computer, the notifier and a live backup need nothing that they deny', async () => {
    const server = new Program(t, 'strace', service.traced);
    const [, url] = await server.printed(/^listening on (\S+)/);
    const pid = parseInt(readFileSync(service.trace, 'utf8'));
    atEnd(t, () => server.exit || process.kill(pid, 'SIGKILL'));
    const ann = await Connection.open(t, url, { ca });
    await ann.call('register', { name: 'ann', password: 'a password' });
    await ann.call('notices', { on: true });
    await ann.call('create', { ...SKIRMISH, side: 'blue', opponent: 'staff' });
    let now = 1e12;
    await until(() => setClock((now += 120_000)) ?? server.stderr.includes('"player":"ann"'), 'a notice');
    await succeeds(t, 'strace', backup.traced);
    process.kill(pid, 'SIGTERM');
    assert.equal((await server.ended()).code, 0);
    assert.match(await assertConfined(t, service), /CLONE_THREAD[^]*execve\(".*notify"/);
    await assertConfined(t, backup);
  });

  await t.test('the backup keeps the newest copies, and removes none when it fails', async () => {
    const [made] = readdirSync(copies);
    const older = ['1998', '1999'].map((year) => `sandtable-${year}-01-01T000000Z.db`);
    const others = scratchFolder(t);
    for (const name of [...older, 'sandtable-mine.db']) writeFileSync(join(others, name), '');
    const script = join(prefix, 'share/sandtable/backup.sh');
    assert.equal((await run(t, script, [others, '1', '--db', join(root, 'gone.db')])).code, 1);
    assert.equal((await run(t, script, [others, '0', '--db', join(copies, made)])).code, 2);
    assert.equal(readdirSync(others).length, 3);

    await succeeds(t, script, [others, '2', '--db', join(copies, made)]);
    const [kept, newest, ...rest] = readdirSync(others).sort();
    assert.deepEqual([kept, rest], [older[1], ['sandtable-mine.db']]);
    const check = ['admin', 'check', '--db', join(others, newest)];
    assert.match(await succeeds(t, join(prefix, 'bin/sandtable-server'), check), /sound. Matches opened: 1/);
  });
});
