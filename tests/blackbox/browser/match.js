// One match of Tactics II, with a player in the browser, another on the terminal client, and a spectator.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SMALL } from '../support/browser.js';
import { MatchPage } from '../support/browser-match.js';
import { SKIRMISH } from '../support/matches.js';
import { startServer } from '../support/server.js';
import { User } from '../support/user.js';

const MARKUP = '<img src=x onerror=alert(1)> &amp; <b>bold</b>';
const LAIR = '27-22';

class ThreeWay {
  /** Ann has a second connection, through which the test sees the truth. */
  static async begin(t) {
    const server = await startServer(t);
    const witness = await server.register('ann');
    const { match, invite } = await witness.call('create', { ...SKIRMISH, salt: 'pepper' });
    await witness.call('watch', { match });
    const ann = await MatchPage.open(t, server, match, { login: witness, ...SMALL });
    const spectator = await MatchPage.open(t, server, match, SMALL);
    const bob = new User(t, server);
    await bob.does(['join', invite, '--name', 'bob']);
    return Object.assign(new ThreeWay(), { server, match, witness, ann, bob, spectator });
  }

  async view() {
    await this.witness.sync();
    return this.witness.view(this.match);
  }

  /** Bob plays the default until it is Ann's turn, or the match is over. */
  async bobAnswers() {
    while ((await this.view()).waiting?.blue) await this.bob.does(['order', this.match, 'auto']);
    const { status, turn } = await this.view();
    await this.ann.sees('.prompt', status === 'over' ? /Victory|draw/ : new RegExp(`Your turn.*Turn ${turn}`));
    await this.ann.settled();
  }
}

async function movesByPointing({ ann, spectator, witness, match }) {
  const offered = async (prefix) =>
    (await witness.call('options', { match, prefix })).words.map(({ word }) => word).sort();
  assert.deepEqual((await ann.litPieces()).sort(), await offered('move'));
  await ann.pickPiece('r6inf');
  assert.deepEqual((await ann.litPlaces()).sort(), await offered('move r6inf'));
  await ann.pickPlace('21-23');
  await spectator.seesPiece('r6inf', '21-23');
  await ann.press('Undo');
  await spectator.seesPiece('r6inf', '23-22');
}

async function hidesAndMoves({ ann }) {
  await ann.pickPiece('r8inf');
  await ann.answer('Hide');
  await ann.pickPiece('r8inf');
  await ann.pickPlace(LAIR);
  await ann.seesPiece('r8inf', LAIR);
}

async function typesOrders({ ann, spectator }) {
  await ann.line.fill('move r9inf 12-37');
  await ann.line.press('Enter');
  await ann.sees('#orders [role=alert]', /9.*\(.+\)/);
  assert.equal((await ann.line.inputValue()).trim(), 'move r9inf 12-37', 'a refused order is there to be mended');
  await ann.line.fill('MO');
  await ann.sees('#suggestions', 'move');
  await ann.line.press('Tab');
  assert.equal(await ann.line.inputValue(), 'move ');
  await ann.line.fill('move R9INF, 21-20');
  await ann.line.press('Enter');
  await spectator.seesPiece('r9inf', '21-20');
  await ann.settled();
}

async function talks({ ann, bob, spectator, match }) {
  await bob.does(['say', match, MARKUP]);
  await ann.sees('[data-tab=Chat] .badge', '1');
  await ann.openTab('Chat');
  await ann.page.getByLabel('Message', { exact: true }).fill('<script>hello</script>');
  await ann.page.keyboard.press('Enter');
  await spectator.sees('.talk', 'hello');
  assert.deepEqual(await spectator.page.locator('.talk p').allTextContents(), [
    `bob ${MARKUP}`,
    'ann <script>hello</script>',
  ]);
  assert.equal(await spectator.page.locator('.talk :is(img, script)').count(), 0);
}

function assertReserveStayedHidden({ ann, spectator }) {
  const namesLair = (message) => !message.result?.geometry && JSON.stringify(message).includes(`"${LAIR}"`);
  const tellsLair = (message) => !message.result?.geometry && JSON.stringify(message).includes(LAIR);
  assert.ok(ann.received.some(namesLair));
  assert.ok(spectator.received.some(({ params }) => params?.patch?.pieces?.r8inf?.at === null));
  assert.deepEqual(spectator.received.filter(tellsLair), []);
}

async function runsBack({ spectator }) {
  const slider = spectator.page.getByRole('slider');
  await slider.fill('1');
  await spectator.sees('.moment', 'Not started');
  assert.equal(await spectator.page.locator('.board-sheet [data-piece]').count(), 0);
  await spectator.press('Now');
  await spectator.seesPiece('r9inf', '21-20');
}

test('a browser plays a terminal to the end, while a spectator is never sent the hidden reserve', async (t) => {
  const table = await ThreeWay.begin(t);
  const { ann, spectator } = table;
  await ann.sees('.prompt', 'Set up');
  assert.match(await ann.page.title(), /Your turn/);
  await ann.answer('End');
  await ann.sees('.prompt', 'Waiting for BLUE');
  assert.doesNotMatch(await ann.page.title(), /Your turn/);

  await table.bobAnswers();
  for (const part of [movesByPointing, hidesAndMoves, typesOrders, talks]) await part(table);
  while ((await table.view()).status === 'playing') {
    assertReserveStayedHidden(table);
    await ann.answer('End');
    await table.bobAnswers();
  }

  await spectator.sees('.moment', 'Over');
  assert.equal(await spectator.orders.getByRole('button').count(), 0);
  const rolls = spectator.received.flatMap(({ params }) => params?.events ?? []).flatMap(({ dice }) => dice ?? []);
  const drawn = await spectator.page.$$eval('.log .die', (dice) =>
    dice.map((die) => die.querySelectorAll('circle').length),
  );
  assert.deepEqual(drawn, rolls);
  await spectator.sees('#dice', `gives every roll in this log (${rolls.length})`);
  await runsBack(table);
});
