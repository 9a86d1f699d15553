// The benchmarks in which the load generator plays against a server.
import { fileURLToPath } from 'node:url';
import { alternate, figure, ratio } from './figures.js';
import { Match, MICHAEL, prepare, request, TACTICS, withServer } from './matches.js';
import { resultOf, runLoad, startEcho } from './programs.js';

const YARDSTICK = fileURLToPath(new URL('yardstick/bench.cjs', import.meta.url));
const FLAT_OUT = { seconds: 6, warm_up: 2000 };

const onServer = (plan, options) => () => withServer(plan.database, (server) => runLoad(server, plan), options);

const onEcho = (plan) => async () => {
  const echo = await startEcho();
  const result = await runLoad(echo, plan);
  await echo.stop();
  return result;
};

const onYardstick = (pieces) => async () => {
  const peer = await resultOf(process.execPath, [YARDSTICK, '--pieces', pieces]);
  return { ...peer, per_second: peer.moves_per_s, cpu_us: peer.server_cpu_us_per_move, diff_bytes: peer.bytes_per_update };
};

export async function throughput(runs) {
  const tactics = { ...(await prepare(TACTICS, 200, 250)), ...FLAT_OUT };
  const michael = { ...(await prepare(MICHAEL, 200, 50)), ...FLAT_OUT };
  const all = await alternate(runs, {
    echo: onEcho(tactics),
    small: onYardstick(88),
    tactics: onServer(tactics),
    keyed: onServer({ ...tactics, keys: true }),
    slow: onServer(tactics, { slowSync: true }),
    large: onYardstick(400),
    michael: onServer(michael),
  });
  const row = (title, results, base) => [
    title,
    ...['per_second', 'cpu_us', 'p99_ms', 'diff_bytes'].map((key) => figure(results, key)),
    ...['per_second', 'cpu_us'].map((key) => (base ? ratio(results, base, key) : '')),
  ];
  return [
    ['200 matches', 'Orders a second', 'Processor µs an order', 'p99 ms', 'Bytes a watcher', 'Times the orders', 'Times the µs'],
    row('Echo', all.echo),
    row('boardgame.io, 88 pieces', all.small),
    row('Tactics II `standard`, against that', all.tactics, all.small),
    row('The same with a `key`, against that', all.keyed, all.small),
    row('With 5 ms a sync, against without', all.slow, all.tactics),
    row('boardgame.io, 400 pieces', all.large),
    row('Operation Michael `campaign`, against that', all.michael, all.large),
  ];
}

export async function many(runs) {
  const plan = await prepare(TACTICS, 2000, 250);
  const matches = plan.matches.map((match) => ({ ...match, spectators: 3 }));
  const { lone, busy } = await alternate(runs, {
    lone: onServer({ ...plan, matches: matches.slice(0, 1), rate: 100, seconds: 3, warm_up: 10 }),
    busy: onServer({ ...plan, matches, rate: 1000, seconds: 8, warm_up: 1000 }),
  });
  const row = (title, results) => [title, ...['per_second', 'rss_mib', 'p50_ms', 'p99_ms'].map((key) => figure(results, key))];
  return [
    ['Tactics II `standard`', 'Orders a second', 'MiB', 'p50 ms', 'p99 ms', 'Times the p99'],
    [...row('One match', lone), ''],
    [...row('2,000 matches, 10,000 connections', busy), ratio(busy, lone, 'p99_ms')],
  ];
}

export async function crowd(runs) {
  const plan = await prepare(TACTICS, 21, 250);
  const [watched, ...others] = plan.matches;
  const big = { ...plan, matches: [{ ...watched, spectators: 5000 }], seconds: 3, warm_up: 5 };
  const perWatcher = (measure) => async () => ({ cpu_us: (await measure()).cpu_us / 5002 });
  const beside = async (server) => {
    let small;
    const joinIn = () => (small ??= runLoad(server, { ...plan, matches: others, rate: 100, seconds: 3, warm_up: 20 }));
    await runLoad(server, { ...big, rate: 10, seconds: 5 }, joinIn);
    return small;
  };
  const all = await alternate(runs, {
    echo: perWatcher(onEcho(big)),
    ours: perWatcher(onServer(big)),
    others: () => withServer(plan.database, beside),
  });
  return [
    ['One match with 5,000 spectators', 'Figure'],
    ['Processor µs a watcher: echo', figure(all.echo, 'cpu_us')],
    ['Processor µs a watcher: Sandtable', figure(all.ours, 'cpu_us')],
    ['Times the echo', ratio(all.ours, all.echo, 'cpu_us')],
    ['20 other matches, while it moves 10 times a second: orders a second, of 100 asked', figure(all.others, 'per_second')],
    ['Their p99 ms', figure(all.others, 'p99_ms')],
  ];
}

/** What a client asks as a player picks each piece that can move, and a place for it. */
async function writeQuestions(server) {
  const match = await Match.open(server, MICHAEL);
  const scripts = { verbs: [], pieces: [], places: [], preview: [] };
  const ask = (script, method, name, words) => script.push(request(match.seat, method, name, words));
  for (const piece of await match.words('move')) {
    ask(scripts.verbs, 'options', 'prefix', '');
    ask(scripts.pieces, 'options', 'prefix', 'move');
    ask(scripts.places, 'options', 'prefix', `move ${piece}`);
    const place = (await match.words(`move ${piece}`)).findLast((word) => /^\d/.test(word));
    if (place && match.view.pieces[piece]?.at) ask(scripts.preview, 'preview', 'order', `move ${piece} ${place}`);
  }
  match.close();
  return scripts;
}

export async function questions(runs) {
  const { database, matches } = await prepare(MICHAEL, 1, 50);
  const scripts = await withServer(database, writeQuestions);
  const plan = (script) => ({ database, matches, scripts: [Array(10).fill(script).flat()], seconds: 5, warm_up: 50 });
  const all = await alternate(runs, {
    Echo: onEcho(plan(scripts.preview)),
    '`options` of no words': onServer(plan(scripts.verbs)),
    '`options` of `move`': onServer(plan(scripts.pieces)),
    '`options` of `move PIECE`': onServer(plan(scripts.places)),
    '`preview` of a move': onServer(plan(scripts.preview)),
  });
  return [
    ['Round trip in the campaign', 'p50 ms', 'p99 ms', "Times the echo's p99"],
    ...Object.entries(all).map(([title, each]) => [title, figure(each, 'p50_ms'), figure(each, 'p99_ms'), ratio(each, all.Echo, 'p99_ms')]),
  ];
}
