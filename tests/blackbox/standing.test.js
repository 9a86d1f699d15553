// Standing orders in a correspondence match of each game, played by the staff's hints.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { matchOf, SCENARIOS } from './support/any-game.js';
import { historyOf, SIDES, stepsSeen } from './support/matches.js';
import { startServer } from './support/server.js';

const accountsIn = (steps) => steps.flatMap(({ events }) => events).filter(({ text }) => text.startsWith('By your standing order'));

/** Gives the first side for which a standing order answers. Nobody is asked what one covers. */
async function playToAnAnswer(match) {
  for (;;) {
    const answered = SIDES.find((side) => accountsIn(stepsSeen(match[side], match.id)).length);
    if (answered) return answered;
    const side = match.waitedFor;
    assert.ok(side, 'the match ended with no standing order used');
    assert.equal(match.view(side).team.standing[match.question(side).kind], undefined);
    await match.order(side, (await match.call(side, 'hint')).order);
  }
}

for (const game of Object.keys(SCENARIOS)) {
  test(`${game}: standing orders start on, outlast a crash, and are told to their owner alone`, async (t) => {
    const server = await startServer(t);
    const [ann, bob, cat] = await Promise.all(['ann', 'bob', 'cat'].map((name) => server.register(name)));
    const match = await matchOf(ann, bob, game, { clock: '2d', hints: true });
    await server.killAndRestart();
    await match.reconnect(server);

    const owner = await playToAnAnswer(match);
    const [{ text }] = accountsIn(stepsSeen(match[owner], match.id));
    assert.match(text, /^By your standing order for '[a-z-]+': .+\. The default: .+\.$/);
    assert.deepEqual(accountsIn(await historyOf(await server.login(cat), match.id)), []);

    await match.order(owner, 'standing all ask');
    for (const side of SIDES)
      for (const { all } of Object.values(match.view(side).team.standing)) assert.equal(all, side === owner ? 'ask' : 'auto');
  });
}
