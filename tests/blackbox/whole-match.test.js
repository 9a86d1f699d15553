// One match from invitation to result, played and then audited from outside.
import assert from 'node:assert/strict';
import { createHash, createHmac } from 'node:crypto';
import { test } from 'node:test';
import { historyOf, Match, SIDES, stepsSeen } from './support/matches.js';
import { addUp } from './support/patches.js';
import { assertChancesAddUp, chooseOrder } from './support/player.js';
import { Random } from './support/random.js';
import { startServer } from './support/server.js';

const SALTS = { red: 'a pinch of salt', blue: 'une pincée de sel' };

const hmac = (key, text) => createHmac('sha256', key).update(text).digest();

/** Roll `number`, by "Dice" in docs/protocol.md. */
function rollOf(seed, number) {
  const key = hmac(seed, `${SALTS.red}\n${SALTS.blue}`);
  for (let attempt = 0; ; attempt++) {
    const value = hmac(key, `${number}:${attempt}`).readUInt32BE();
    if (value < 2 ** 32 - (2 ** 32 % 6)) return (value % 6) + 1;
  }
}

async function playToTheEnd(match) {
  const random = new Random('whole match');
  for (let side = match.waitedFor; side; side = match.waitedFor) {
    const order = await chooseOrder(match, side, random);
    assertChancesAddUp(await match.call(side, 'preview', { order }));
    await match.order(side, order, { decision: match.view(side).waiting[side].decision });
  }
}

test('an outside client plays a skirmish from options alone, and checks every patch and die', async (t) => {
  const server = await startServer(t);
  const [ann, bob, watcher] = [await server.register('ann'), await server.register('bob'), await server.connect()];
  const { commitment } = await ann.call('hello');
  const match = await Match.between(ann, bob, { salt: SALTS.red }, { salt: SALTS.blue });
  await watcher.call('watch', { match: match.id });
  await playToTheEnd(match);

  for (const viewer of [ann, bob, watcher]) {
    const steps = await historyOf(viewer, match.id);
    const seen = stepsSeen(viewer, match.id);
    assert.deepEqual(steps.slice(seen[0].seq - 1), seen);
    assert.deepEqual(viewer.view(match.id), addUp(steps));
    assert.deepEqual((await viewer.call('watch', { match: match.id })).view, addUp(steps));
  }
  const { status, result, dice } = watcher.view(match.id);
  assert.equal(status, 'over');
  for (const side of SIDES) assert.deepEqual(match.view(side).result, result);

  const seed = Buffer.from(dice.seed, 'hex');
  assert.deepEqual(dice, { commitment, salts: SALTS, seed: dice.seed });
  assert.equal(createHash('sha256').update(seed).digest('hex'), commitment);
  assert.equal(
    watcher.transcript.findIndex((text) => text.includes(dice.seed)),
    watcher.received.findLastIndex(({ method }) => method === 'diff'),
  );

  const throws = (await historyOf(watcher, match.id)).flatMap(({ events }) => events.filter((event) => event.dice));
  let next = 1;
  for (const { roll, dice: faces, text } of throws) {
    assert.equal(roll, next, `a roll was skipped or repeated before: ${text}`);
    assert.deepEqual(
      faces,
      faces.map(() => rollOf(seed, next++)),
      text,
    );
  }
  const stepsWithDice = stepsSeen(watcher, match.id).filter(({ events }) => events.some((event) => event.dice));
  assert.ok(stepsWithDice.length > 1, 'no battle followed the roll for the first move');
});
