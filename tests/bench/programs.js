// The programs that a benchmark runs, and a plain client with which to prepare matches.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import WebSocket from 'ws';

export const BUILD = resolve(process.env.SANDTABLE_BUILD ?? 'build');

// Beside the programs, since a temporary folder may be in memory, where a sync costs nothing.
const folder = mkdtempSync(join(BUILD, 'bench-'));
const running = new Set();
process.on('exit', () => {
  running.forEach((child) => child.kill('SIGKILL'));
  rmSync(folder, { recursive: true, force: true });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

let files = 0;
export const scratchFile = () => join(folder, `${++files}.db`);

function start(program, args, options) {
  const child = spawn(program, args, options);
  running.add(child);
  child.on('exit', () => running.delete(child));
  return child;
}

/** Runs a program to its end, and gives the JSON of its last line. `onNote` hears its standard error. */
export async function resultOf(program, args, { input = '', onNote = () => {} } = {}) {
  const child = start(program, args);
  const output = { stdout: '', stderr: '' };
  for (const stream of Object.keys(output)) child[stream].on('data', (text) => (output[stream] += text));
  child.stderr.on('data', onNote);
  child.stdin.end(input);
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`${program} failed: ${output.stderr}`);
  return JSON.parse(output.stdout.trim().split('\n').at(-1));
}

async function listen(program, args, env = {}) {
  const child = start(join(BUILD, program), args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  const port = Number(String(line).match(/:(\d+)\/ws/)?.[1]);
  if (!port) throw new Error(`${program} did not start`);
  return { port, pid: child.pid, stop: () => child.kill() && once(child, 'exit') };
}

export const startEcho = () => listen('bench/echo', []);

export function startServer(database, { slowSync = false } = {}) {
  const args = ['serve', '--listen', '127.0.0.1:0', '--db', database, '--no-rate-limits'];
  return listen('sandtable-server', args, slowSync ? { LD_PRELOAD: join(BUILD, 'bench/slow_sync.so') } : {});
}

/** See load.c for the plan. */
export const runLoad = ({ port, pid }, plan, onNote) =>
  resultOf(join(BUILD, 'bench/load'), [], { input: JSON.stringify({ port, pid, ...plan }), onNote });

export async function connect({ port }) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, { perMessageDeflate: false });
  const waiting = [];
  socket.on('message', (data) => {
    const { id, result, error } = JSON.parse(data);
    if (id) waiting.shift()(result, error);
  });
  await once(socket, 'open');
  const call = (method, params = {}) =>
    new Promise((done, fail) => {
      waiting.push((result, error) => (error ? fail(new Error(`${method}: ${error.message}`)) : done(result)));
      socket.send(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }));
    });
  return { call, close: () => socket.terminate() };
}
