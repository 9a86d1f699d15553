// Every method, by every kind of caller, in a public and a private match, against a table of who
// may do what that is written from docs/protocol.md.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CallError } from './support/connection.js';
import { SKIRMISH } from './support/matches.js';
import { SCHEMAS } from './support/schemas.js';
import { startServer } from './support/server.js';
import { TeamMatch } from './support/teams.js';

/** Each but the first has an account of that name. The `enemy` commands Blue; `removed` sat on Red. */
const EVERYONE = ['anonymous', 'stranger', 'removed', 'spectator', 'enemy', 'staff', 'subordinate', 'commander', 'organiser'];
const OUTSIDERS = EVERYONE.slice(0, 3);
const LOGGED_IN = EVERYONE.slice(1);
const RED = ['staff', 'subordinate', 'commander'];
const PLAYERS = [...RED, 'enemy'];
const SEATED = [...PLAYERS, 'organiser'];
const COMMANDERS = ['commander', 'enemy'];
const RED_MANAGERS = ['commander', 'organiser'];
const but = (names) => EVERYONE.filter((name) => !names.includes(name));

/** Known to Red alone until the match is over. */
const SECRET = 'cross at dawn';

// A row is [method, parameters, who may, { after }]. Parameters may be a function of the match and the caller, and
// `after` takes back a call that succeeded. Who may not is `forbidden`; a private match is `not-found` to outsiders.

const asOrganiser = (method, params) => (match) => match.call('organiser', method, params);
const asCommander = (method, params) => (match) => match.call('commander', method, params);

const ABOUT_NO_MATCH = [
  ['hello', {}, EVERYONE],
  ['games', {}, EVERYONE],
  ['rule', { game: 'tactics-ii', number: '1.IV' }, EVERYONE],
  ['matches', {}, EVERYONE],
  ['matches', { mine: true }, LOGGED_IN],
  ['notices', { on: true }, LOGGED_IN],
  ['create', SKIRMISH, LOGGED_IN],
  ['logout', { others: true }, LOGGED_IN],
  ['register', (match, name) => ({ name: `new-${name}` }), EVERYONE, { after: logInAgain }],
  ['login', ({ players }) => ({ token: players.pawn.token }), EVERYONE, { after: logInAgain }],
  ['login', { token: 'a guess' }, []],
];

const WHILE_HELD = [
  ['ready', { ready: true }, PLAYERS, { after: (match, name) => match.call(name, 'ready', { ready: false }) }],
  ['seat', { player: 'pawn', role: 'personnel', side: 'blue' }, ['organiser'], { after: asOrganiser('unseat', { player: 'pawn' }) }],
  ['start', {}, ['organiser']],
];

const openToAll = (method, params) => [
  [method, params, EVERYONE],
  [method, { ...params, as: 'public' }, EVERYONE],
  [method, { ...params, as: 'red' }, RED],
  [method, { ...params, as: 'blue' }, ['enemy']],
  [method, { ...params, as: 'all' }, []],
];

const forPlayers = (method, params) => [
  [method, params, PLAYERS],
  [method, { ...params, as: 'red' }, RED],
  [method, { ...params, as: 'all' }, []],
];

const MOVE = { order: 'move r6inf 23-23', as: 'red' }; // One of the subordinate's pieces.
const undo = (match, name) => match.call(name, 'order', { order: 'undo' });
const reseat = asOrganiser('seat', { player: 'reserve', role: 'supply' });

const IN_PLAY = [
  ['board', {}, EVERYONE],
  ['terms', {}, EVERYONE],
  ['export', {}, EVERYONE],
  ...openToAll('unwatch', {}),
  ...openToAll('history', { after: 0 }),
  ...openToAll('position', { step: 3 }),
  ...openToAll('watch', {}),
  ...forPlayers('options', { prefix: '' }),
  ...forPlayers('report', {}),
  ...forPlayers('mark', { place: '20-22' }),
  ['catchup', {}, SEATED],
  ['catchup', { as: 'red' }, RED],
  ['read', { seq: 1 }, SEATED],
  ['read', { seq: 1, as: 'red' }, RED],
  ['hint', { as: 'red' }, RED],
  ['preview', MOVE, ['subordinate', 'commander']],
  ['order', MOVE, ['subordinate', 'commander'], { after: undo }],
  ['order', { order: 'draw' }, COMMANDERS, { after: (match, name) => match.call(name, 'order', { order: 'draw withdraw' }) }],
  ['say', { to: 'all', text: 'Good luck' }, LOGGED_IN],
  ['say', { to: 'team', text: 'Steady' }, PLAYERS],
  ['say', { to: 'spectators', text: 'A bold move' }, but([...PLAYERS, 'anonymous'])],
  ['messages', { to: 'all', after: 0 }, EVERYONE],
  ['messages', { to: 'team', after: 0 }, PLAYERS],
  ['messages', { to: 'spectators', after: 0 }, but(PLAYERS)],
  ['direct', (match, name) => ({ formation: 'iic', text: `From ${name}`, as: 'red' }), ['commander']],
  ['erase', markBy('subordinate'), ['subordinate', 'commander']],
  ['erase', markBy('commander'), ['commander']],
  ['invite', { role: 'spectator' }, SEATED],
  ['invite', { role: 'intelligence', side: 'red' }, RED_MANAGERS],
  ['invitations', {}, [...COMMANDERS, 'organiser']],
  ['revoke', { role: 'intelligence', side: 'red' }, RED_MANAGERS],
  ['seat', { player: 'reserve', role: 'intelligence' }, RED_MANAGERS, { after: reseat }],
  ['deputy', { player: 'reserve' }, RED_MANAGERS, { after: asCommander('deputy') }],
  ['computer', { role: '1army', side: 'red' }, RED_MANAGERS, { after: asCommander('computer', { role: '1army', level: 'none' }) }],
  ['unseat', { player: 'reserve' }, RED_MANAGERS, { after: (match) => seat(match, 'reserve', 'red', 'supply') }],
  ['command', { action: 'take' }, []], // The commander is here.
  ['command', { action: 'return' }, []],
  ['rematch', {}, []],
];

const ONCE_OVER = [
  ...['watch', 'unwatch'].map((method) => [method, { as: 'all' }, EVERYONE]),
  ['history', { after: 0, as: 'red' }, EVERYONE],
  ['position', { step: 3, as: 'all' }, EVERYONE],
  ['export', {}, EVERYONE],
  ['messages', { to: 'spectators', after: 0 }, EVERYONE],
  ['messages', { to: 'team', after: 0 }, PLAYERS],
  ['rematch', {}, COMMANDERS],
];

/** An invitation opens even a private match. Whoever has a seat keeps it, and nobody changes sides. */
const BY_INVITATION = [
  ['terms', invitationTo('blue', 'supply'), EVERYONE],
  ['join', invitationTo('blue', 'supply'), ['stranger', 'spectator'], { after: (match, name) => match.call(name, 'unseat') }],
];

function markBy(author) {
  return async (match) => ({ mark: (await match.call(author, 'mark', { text: SECRET })).mark, as: 'red' });
}

function invitationTo(side, role) {
  return async (match) => ({ invite: await match.invite('organiser', role, side) });
}

async function logInAgain({ players, server }, name) {
  if (name === 'anonymous') players[name] = await server.connect();
  else await players[name].call('login', { token: players[name].token });
}

const seat = async (match, name, side, role) => match.join(name, await match.invite('organiser', role, side));

async function assemble(t, isPrivate) {
  const match = Object.assign(new TeamMatch(await startServer(t)), { isPrivate, faults: [] });
  await match.create('organiser', { side: 'none', hold: true, hints: true, private: isPrivate });
  await seat(match, 'enemy', 'blue', 'commander');
  const roles = { commander: 'commander', subordinate: 'iic', staff: 'operations', removed: 'intelligence', reserve: 'supply', pawn: 'personnel' };
  for (const [name, role] of Object.entries(roles)) await seat(match, name, 'red', role);
  await match.call('commander', 'unseat', { player: 'removed' });
  await match.join('spectator', await match.invite('organiser', 'spectator'));
  await match.player('stranger');
  await logInAgain(match, 'anonymous');
  return match;
}

/** Notes in `match.faults` each call that does not end as its row says. */
async function sweep(match, rows, { namesMatch = true } = {}) {
  const heard = () => ['commander', 'enemy'].map((name) => match.players[name].received.filter(({ method }) => ['diff', 'chat'].includes(method)).length);
  const settle = () => Promise.all(COMMANDERS.map((name) => match.players[name].call('hello')));
  for (const [method, params, who, { after } = {}] of rows) {
    for (const name of EVERYONE) {
      const given = typeof params === 'function' ? await params(match, name) : params;
      const isHidden = namesMatch && match.isPrivate && OUTSIDERS.includes(name);
      const expected = (isHidden && 'not-found') || (who.includes(name) ? 'allowed' : 'forbidden');
      if (expected !== 'allowed') await settle();
      const before = heard();
      const call = namesMatch ? match.call(name, method, given) : match.players[name].call(method, given);
      const error = await call.then(() => null, (thrown) => thrown);
      if (error && !(error instanceof CallError)) throw error;
      const note = (what) => match.faults.push(`${name}: ${method} ${JSON.stringify(given)}: ${what}`);
      if ((error?.reason ?? 'allowed') !== expected) note(`not ${expected} but ${error?.message ?? 'allowed'}`);
      if (isHidden && error?.text !== `there is no match '${match.id}'`) note('it is told that the match exists');
      await (error ? settle() : after?.(match, name));
      if (error && String(heard()) !== String(before)) note('it was refused, and yet changed something');
    }
  }
}

async function toRedMovement(match) {
  for (let waiting; (waiting = (await match.look('commander')).waiting).red?.kind !== 'movement'; ) {
    await match.order(waiting.red ? 'commander' : 'enemy', 'auto');
  }
}

function assertSecretKept(match) {
  const knows = (name) => match.players[name].transcript.some((text) => text.includes(SECRET));
  assert.deepEqual(EVERYONE.filter(knows), RED);
}

async function assertListedTo(match, names) {
  const isListed = async (name) => (await match.players[name].call('matches')).matches.some((each) => each.match === match.id);
  const listed = await Promise.all(EVERYONE.map(isListed));
  assert.deepEqual(EVERYONE.filter((_, index) => listed[index]), names);
}

for (const isPrivate of [false, true]) {
  test(`in a ${isPrivate ? 'private' : 'public'} match, each caller may do what the table says, and no more`, async (t) => {
    const match = await assemble(t, isPrivate);
    await sweep(match, WHILE_HELD);
    await toRedMovement(match);
    await match.call('commander', 'say', { to: 'team', text: SECRET });
    await match.call('commander', 'direct', { formation: '1army', text: SECRET });
    await sweep(match, IN_PLAY);
    await assertListedTo(match, isPrivate ? but(OUTSIDERS) : EVERYONE);
    assertSecretKept(match);
    await match.order('commander', 'resign');
    await sweep(match, ONCE_OVER);
    assert.deepEqual(match.faults, []);
  });
}

/** A player must first leave his matches. Those who can go are then given new accounts. */
const ENDING_ACCOUNTS = [
  ['unregister', (match, name) => ({ name }), but([...PLAYERS, 'anonymous']), { after: replaceAccount }],
  ['password', { password: 'new' }, LOGGED_IN],
];

async function replaceAccount({ players, server }, name) {
  players[name] = await server.register(`${name}2`);
}

test('what names no match is open to each caller as the table says', async (t) => {
  const match = await assemble(t, true);
  await sweep(match, [...BY_INVITATION, ...ENDING_ACCOUNTS, ...ABOUT_NO_MATCH], { namesMatch: false });
  assert.deepEqual(match.faults, []);
});

test('the table has a row for every method', () => {
  const { $defs } = SCHEMAS.find(({ $id }) => $id.endsWith('methods.json'));
  const methods = Object.keys($defs).filter((name) => $defs[name].$defs?.params);
  const rows = [WHILE_HELD, IN_PLAY, ONCE_OVER, BY_INVITATION, ENDING_ACCOUNTS, ABOUT_NO_MATCH].flat();
  assert.deepEqual([...new Set(rows.map(([method]) => method))].sort(), methods.sort());
});
