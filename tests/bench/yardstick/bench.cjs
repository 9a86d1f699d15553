// Yardstick: boardgame.io with one move in flight a match, 2 players + 2 spectators each.
//   npm install && node bench.cjs [--pieces 88] [--store memory|flatfile] [--delta off|on]
//                                [--matches 200] [--warmup 3] [--seconds 6]
// Prints one JSON line. A move is done when all four sockets have its update.
// Linux only (reads /proc). Speaks socket.io's wire format directly to keep the load cheap.
'use strict';
const { fork, execFileSync } = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');
const { parseArgs } = require('util');
const WebSocket = require('ws');

const defaults = { pieces: 88, store: 'memory', delta: 'off', matches: 200, warmup: 3, seconds: 6 };
const { values } = parseArgs({
  options: Object.fromEntries(Object.keys(defaults).map((k) => [k, { type: 'string' }])),
});
const opt = { ...defaults };
for (const k in values) opt[k] = typeof defaults[k] === 'number' ? Number(values[k]) : values[k];
if (!['memory', 'flatfile'].includes(opt.store) || !['off', 'on'].includes(opt.delta) ||
    !(opt.pieces >= 2 && opt.matches >= 1 && opt.warmup >= 0 && opt.seconds > 0))
  fail('bad option; see the top of bench.cjs');

const MOVES_PER_TURN = 20;
const TICKS = Number(execFileSync('getconf', ['CLK_TCK']));
const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'bgio-'));
const server = fork(
  path.join(__dirname, 'server.cjs'),
  [JSON.stringify({ ...opt, dir, movesPerTurn: MOVES_PER_TURN })],
  { env: { NODE_ENV: 'production' }, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
let result = null;
server.on('exit', () => {
  fs.rmSync(dir, { recursive: true, force: true });
  if (!result) fail('the server ended early');
  console.log(JSON.stringify(result));
  process.exit(0);
});
setTimeout(() => fail('timed out'), (opt.warmup + opt.seconds + 120) * 1000);

function fail(why) {
  console.error('bench:', why);
  process.exit(1); // the server exits when its channel closes
}
const sleep = (s) => new Promise((done) => setTimeout(done, s * 1000));
const round = (x, digits = 0) => Number(x.toFixed(digits));
function serverCpuSeconds() {
  const f = fs.readFileSync(`/proc/${server.pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(f[11]) + Number(f[12])) / TICKS; // user + system, all threads
}
const serverRssMiB = () =>
  /VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1] / 1024;

let latencies = [], updates = 0, bytes = 0;
const emit = (ws, ...args) => ws.send('42/war,' + JSON.stringify(args));
const UPDATE = opt.delta === 'on' ? '42/war,["patch"' : '42/war,["update"';

function move(m) {
  const n = m.stateID++;
  const side = Math.floor(n / MOVES_PER_TURN) & 1;
  const piece = 'u' + (2 * (n % (opt.pieces >> 1)) + side);
  m.to = 5000 + (n % 4999);
  m.waiting = 4;
  m.sent = performance.now();
  const payload = { type: 'move', args: [piece, m.to], playerID: `${side}`, credentials: m.credentials[side] };
  emit(m.sockets[side], 'update', { type: 'MAKE_MOVE', payload }, n, m.id, `${side}`);
}

function onUpdate(m, data) {
  // A refused move is answered too, so look for the piece's new place.
  if (!data.includes(`"${opt.delta === 'on' ? 'value' : 'at'}":${m.to}`)) fail('a move was not applied');
  updates++;
  bytes += data.length;
  if (--m.waiting) return;
  latencies.push(performance.now() - m.sent);
  if (!result) move(m);
}

function connect(host, m, seat) {
  return new Promise((synced) => {
    const ws = new WebSocket(`ws://${host}/socket.io/?EIO=4&transport=websocket`,
      { perMessageDeflate: false, skipUTF8Validation: true });
    ws.on('error', (e) => result || fail(e.message));
    ws.on('close', () => result || fail('the server closed a socket'));
    ws.on('message', (data) => {
      const head = data.toString('latin1', 0, 16);
      if (head.startsWith(UPDATE)) onUpdate(m, data);
      else if (head === '2') ws.send('3');
      else if (head[0] === '0') ws.send('40/war,');
      else if (head.startsWith('40/war')) emit(ws, 'sync', m.id, seat < 2 ? `${seat}` : null, m.credentials[seat], 2);
      else if (head.startsWith('42/war,["sync"')) synced(ws);
    });
  });
}

async function openMatch(host) {
  const post = async (route, body) => (await fetch(`http://${host}/games/war/${route}`, {
    method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body),
  })).json();
  const m = { id: (await post('create', { numPlayers: 2 })).matchID, credentials: [], sockets: [], stateID: 0 };
  for (const playerID of ['0', '1'])
    m.credentials.push((await post(`${m.id}/join`, { playerID, playerName: 'p' + playerID })).playerCredentials);
  for (let seat = 0; seat < 4; seat++) m.sockets.push(await connect(host, m, seat));
  return m;
}

server.once('message', async ({ address, port }) => {
  const matches = [];
  for (let i = 0; i < opt.matches; i++) matches.push(await openMatch(`${address}:${port}`));
  matches.forEach(move);
  await sleep(opt.warmup);
  latencies = [];
  updates = bytes = 0;
  const t0 = performance.now(), cpu0 = serverCpuSeconds(), own0 = process.cpuUsage();
  await sleep(opt.seconds);
  const wall = (performance.now() - t0) / 1000, cpu = serverCpuSeconds() - cpu0, own = process.cpuUsage(own0);
  const moves = latencies.sort((a, b) => a - b).length;
  if (!moves) fail('no move finished');
  result = {
    peer: 'boardgame.io@' + require('boardgame.io/package.json').version,
    node: process.version,
    ...opt,
    moves,
    moves_per_s: round(moves / wall),
    server_cpu_us_per_move: round((cpu * 1e6) / moves),
    p50_ms: round(latencies[moves >> 1], 2),
    p99_ms: round(latencies[Math.floor(moves * 0.99)], 2),
    bytes_per_update: round(bytes / updates),
    server_rss_mib: round(serverRssMiB()),
    server_cores: round(cpu / wall, 2),
    load_cores: round((own.user + own.system) / 1e6 / wall, 2),
  };
  server.kill();
});
