// options, preview and order, and the orders that belong to every game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { enemyOf, historyOf, serverWithMatch, SIDES } from './support/matches.js';

/** A skirmish at its first move, with a quiet `move` for `side`, which moves first. */
async function atFirstMove(t) {
  const { server, match } = await serverWithMatch(t);
  const side = await match.toMovement();
  return { server, match, side, enemy: enemyOf(side), move: await match.quietMove(side) };
}

test("an order is answered with its seq, after the sender's own diff", async (t) => {
  const { match, side, enemy, move } = await atFirstMove(t);
  const before = match[side].watched(match.id).seq;
  assert.deepEqual(await match.order(side, move.order), { seq: before + 1 });

  const [diff, reply] = match[side].received.slice(-2);
  assert.equal(diff.params.seq, reply.result.seq);
  assert.deepEqual(Object.keys(diff.params.patch.pieces), [move.piece], 'a patch holds only what changed');
  assert.ok(diff.params.events.some(({ piece, places }) => piece === move.piece && places.at(-1) === move.to));
  for (const audience of [side, enemy]) assert.equal(match.view(audience).pieces[move.piece].at, move.to);
});

test('pipelined orders are carried out in the order sent', async (t) => {
  const { match, side, move } = await atFirstMove(t);
  const before = match[side].watched(match.id).seq;
  const orders = [move.order, 'undo', move.order, 'undo', move.order];
  const answers = await Promise.all(orders.map((order) => match.call(side, 'order', { order })));
  assert.deepEqual(
    answers,
    orders.map((_, index) => ({ seq: before + 1 + index })),
  );
  assert.equal(match.view(side).pieces[move.piece].at, move.to);
});

test('case, spacing, commas, dashes and leading zeros do not matter', async (t) => {
  const { match, side, move } = await atFirstMove(t);
  const [row, column] = move.to.split('-');
  for (const order of [
    move.order.toUpperCase(),
    `\t move \u00a0${move.piece},${move.to} \r\n`,
    `move ${move.piece} ${row}\u2013${column}`,
    `move ${move.piece} 0${row}-0${column}`,
  ]) {
    assert.equal((await match.call(side, 'preview', { order })).route.at(-1), move.to, order);
    await match.order(side, order);
    assert.equal(match.view(side).pieces[move.piece].at, move.to, order);
    await match.order(side, 'undo');
  }
});

test('an illegal order is refused with its rule, as its preview is, and changes nothing', async (t) => {
  const { match, side, enemy, move } = await atFirstMove(t);
  const before = await Promise.all(SIDES.map((s) => historyOf(match[s], match.id)));
  const pieces = Object.entries(match.view(side).pieces);
  const [, friend] = pieces.find(([id, piece]) => piece.side === side && id !== move.piece);
  const [foe] = pieces.find(([, piece]) => piece.side === enemy);
  const ontoFriend = `move ${move.piece} ${friend.at}`;

  for (const [sender, order] of [
    [side, ontoFriend],
    [side, `${move.order} ${friend.at}`],
    [side, `move ${foe} ${move.to}`],
    [side, `move ${move.piece}`],
    [side, `move ${move.piece} 99-99`],
    [side, 'end now'],
    [side, ''],
    [enemy, 'end'],
    [enemy, 'auto'],
  ]) {
    const refusal = await fails('refused', match.order(sender, order));
    const previewed = await fails('refused', match.call(sender, 'preview', { order }));
    assert.deepEqual([previewed.rule, previewed.text], [refusal.rule, refusal.text]);
  }
  assert.match((await fails('refused', match.order(side, ontoFriend))).rule, /T9|1\.VII/);
  assert.deepEqual(await Promise.all(SIDES.map((s) => historyOf(match[s], match.id))), before);
});

test('a mistyped word gets the nearest legal one', async (t) => {
  const { match, side, move } = await atFirstMove(t);
  const refusal = async (order) => (await fails('refused', match.order(side, order))).text;
  assert.match(await refusal(`mvoe ${move.piece} ${move.to}`), /\bmove\b/);
  assert.match(await refusal('resing'), /\bresign\b/);
  assert.match(await refusal(`move ${move.piece}x ${move.to}`), new RegExp(`\\b${move.piece}\\b`));
});

test('options leads word by word to a legal order', async (t) => {
  const { match, side, move } = await atFirstMove(t);
  const options = (prefix) => match.call(side, 'options', { prefix });
  const first = await match.words(side, '');
  for (const word of ['move', 'hide', 'end', 'auto']) assert.ok(first.includes(word), word);
  const prefixes = ['', 'move', `move ${move.piece}`, move.order, 'end'];
  const answers = await Promise.all(prefixes.map(options));
  assert.deepEqual(
    answers.map(({ complete }) => complete),
    [false, false, false, true, true],
  );
  assert.deepEqual(await options(' MOVE, '), answers[1]);

  const { words, complete, refusal } = await options('move nobody');
  assert.deepEqual({ words, complete }, { words: [], complete: false });
  assert.match(refusal.message, /nobody/);
});

test('a side that is not waited for is offered only orders about the match', async (t) => {
  const { match, enemy } = await atFirstMove(t);
  const { words } = await match.call(enemy, 'options', { prefix: '' });
  assert.deepEqual(words.map(({ word, meta }) => [word, meta]).sort(), [
    ['adjust', true],
    ['assign', true],
    ['draw', true],
    ['resign', true],
    ['standing', true],
    ['takeback', true],
  ]);
});

test('preview gives the route and cost of a move, and changes nothing', async (t) => {
  const { match, side, move } = await atFirstMove(t);
  const before = await historyOf(match[side], match.id);
  const { route, cost } = await match.call(side, 'preview', { order: move.order });
  assert.deepEqual([route[0], route.at(-1)], [move.from, move.to]);
  assert.match(String(cost), /[1-9]/);
  assert.equal((await match.call(side, 'preview', { order: 'auto' })).order, 'end');
  await match.call(side, 'preview', { order: 'resign' });
  assert.deepEqual(await historyOf(match[side], match.id), before);
});

test('a decision stays open through its moves, is stale once answered, and is never reused', async (t) => {
  const { match, side, move } = await atFirstMove(t);
  const { decision } = match.view(side).waiting[side];
  await fails('stale', match.order(side, move.order, { decision: decision + 1 }));
  await match.order(side, move.order, { decision });
  assert.equal(match.view(side).waiting[side].decision, decision);
  await match.order(side, 'end', { decision });
  await fails('stale', match.order(side, 'end', { decision }));

  await match.toMovement(side);
  assert.ok(match.view(side).waiting[side].decision > decision);
  await fails('stale', match.order(side, 'end', { decision }));
});

test("one side's set-up neither shows to the other nor closes the other's decision", async (t) => {
  const { match } = await serverWithMatch(t, { scenario: 'standard' });
  const blueBefore = match.blue.watched(match.id);
  await match.order('red', 'move r1arm 8-20');
  assert.equal(match.view('red').pieces.r1arm.at, '8-20');
  assert.equal(match.blue.watched(match.id).seq, blueBefore.seq);

  await match.order('red', 'end');
  assert.equal(match.view('blue').pieces.r1arm?.at, undefined);
  await match.order('blue', 'end', { decision: blueBefore.view.waiting.blue.decision });
  assert.equal(match.view('blue').pieces.r1arm.at, '8-20');
});

test('undo takes moves back one by one as new steps, also after a restart', async (t) => {
  const { server, match, side, enemy, move } = await atFirstMove(t);
  const views = () => [match.view(side), match.view(enemy)];
  const atStart = views();
  await match.order(side, move.order);
  const afterOne = views();
  const { seq } = await match.order(side, (await match.quietMove(side)).order);
  await fails('refused', match.order(enemy, 'undo'));

  await server.killAndRestart();
  await match.reconnect(server);
  assert.deepEqual(await match.order(side, 'undo'), { seq: seq + 1 });
  assert.deepEqual(views(), afterOne);

  await server.stop();
  await server.start();
  await match.reconnect(server);
  assert.deepEqual(await match.order(side, 'undo'), { seq: seq + 2 });
  assert.deepEqual(views(), atStart);
  await fails('refused', match.order(side, 'undo'));
});

test("undo does not reach past a die or into the enemy's turn", async (t) => {
  const { match, side, enemy, move } = await atFirstMove(t);
  for (const each of SIDES) await fails('refused', match.order(each, 'undo'));
  await match.order(side, move.order);
  await match.toMovement(enemy);
  await fails('refused', match.order(side, 'undo'));
});

test('resign ends the match, out of turn too, and for good', async (t) => {
  const { server, match, side, enemy } = await atFirstMove(t);
  await match.order(enemy, 'resign');
  for (const each of SIDES) assert.equal(match.view(each).result.winner, side);
  const finalView = match.view(side);

  await server.killAndRestart();
  await match.reconnect(server);
  assert.deepEqual(match.view(side), finalView);
  for (const each of SIDES) {
    assert.deepEqual((await match.call(each, 'options', { prefix: '' })).words, []);
    for (const order of ['undo', 'auto', 'resign', 'draw']) await fails('refused', match.order(each, order));
  }
});

test('a draw needs both sides, and an offer outlasts a restart', async (t) => {
  const { server, match } = await atFirstMove(t);
  await match.order('red', 'draw');
  await match.order('red', 'draw').catch((error) => assert.equal(error.reason, 'refused'));
  await server.killAndRestart();
  await match.reconnect(server);
  assert.deepEqual([match.view('blue').status, match.view('blue').draw], ['playing', 'red']);
  await match.order('blue', 'draw');
  for (const side of SIDES) assert.equal(match.view(side).result.winner, 'draw');
});

test('an offer of a draw can be declined or withdrawn, and lapses at the end of the next turn', async (t) => {
  const { match } = await atFirstMove(t);
  for (const [side, order] of [
    ['blue', 'draw decline'],
    ['red', 'draw withdraw'],
  ]) {
    await fails('refused', match.order(side, order));
    await match.order('red', 'draw');
    await fails('refused', match.order(enemyOf(side), order));
    await match.order(side, order);
    assert.equal(match.view('blue').draw, undefined);
  }

  await match.order('red', 'draw');
  await match.autoUntil(() => match.view('red').turn === 2);
  assert.equal(match.view('blue').draw, 'red');
  await match.autoUntil(() => match.view('red').turn === 3);
  assert.equal(match.view('blue').draw, undefined);
});
