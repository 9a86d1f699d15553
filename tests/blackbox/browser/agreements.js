// What surrounds the battle: clocks, proposals, help, catching up, the record and the rematch.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { siteOf, SMALL } from '../support/browser.js';
import { MatchPage } from '../support/browser-match.js';
import { MINUTE, timedMatch } from '../support/clock.js';

async function readsTips({ ann, match }) {
  const { tips } = (await match.call('red', 'board')).scenario;
  const [first, second, third] = tips.filter(
    ({ kind, side = 'red', turn = 1 }) => kind === 'movement' && side === 'red' && turn === 1,
  );
  const opening = ({ text }) => text.slice(0, 30);
  await ann.sees('.tip', opening(first));
  await ann.press('Next tip');
  await ann.sees('.tip', opening(second));
  await ann.page.reload();
  await ann.sees('.tip', opening(third));
}

async function runsAndPausesClocks({ ann, match, time }) {
  time.advance(5 * MINUTE);
  await match.order('blue', 'pause');
  await ann.sees('[data-notice=proposal]', 'BLUE asks to pause the clocks');
  assert.equal(await ann.page.locator('.side.waited .clock.running').count(), 1);
  await ann.press('Accept');
  await ann.sees('[data-notice=pause]', 'paused');
  await ann.sees('.side.waited .clock:not(.running)', /^15:00$/);
  await ann.press('Start them');
  await ann.sees('.side.waited .clock.running', /^1[0-4]:\d\d$/);
}

async function proposesByPointing({ ann, match }) {
  const accepted = async (kind) => {
    await ann.press('Confirm');
    await match.blue.until(() => match.view('blue').proposal?.kind === kind);
    await match.order('blue', `${kind} accept`);
  };
  await ann.press('More…');
  await ann.press('Adjust');
  await ann.pickWord('move');
  await ann.pickPiece('r6inf');
  await ann.pickPlace('21-23');
  await accepted('adjust');
  await ann.seesPiece('r6inf', '21-23');

  await match.order('red', 'move r9inf 21-20');
  await ann.seesPiece('r9inf', '21-20');
  await ann.press('Takeback');
  await accepted('takeback');
  assert.notEqual(match.view('red').pieces.r9inf.at, '21-20');
  await ann.seesPiece('r9inf', match.view('red').pieces.r9inf.at);
}

async function getsHelp({ ann, match }) {
  await ann.press('Hint');
  await ann.sees('#orders .preview', /./);
  const { order } = ann.received.findLast(({ result }) => result?.reason).result;
  assert.equal((await ann.line.inputValue()).trim(), order);
  await ann.press('Clear');

  const { text } = await match.red.call('rule', { game: 'tactics-ii', number: '1.V' });
  await ann.press('Rule 1.V');
  await ann.sees('dialog', text);
  await ann.press('Close');
}

async function catchesUp({ ann, match, server }) {
  await match.call('red', 'read', { seq: match.red.watched(match.id).seq });
  await ann.page.goto('about:blank');
  await match.autoUntil(() => match.view('red').turn === 2 && match.waitedFor === 'red');
  const { summary, since } = await match.call('red', 'catchup');
  await ann.page.goto(`${siteOf(server)}/m/${match.id}`);
  await ann.sees('[data-notice=catch-up]', summary);
  await ann.page.waitForSelector('#replay input:enabled');
  const start = await ann.page.getByRole('button', { name: 'Replay it' }).evaluate((button) => {
    button.click();
    return document.querySelector('#replay input').valueAsNumber;
  });
  assert.equal(start, since);
  await ann.sees('.prompt', /Your turn.*Turn 2/);
}

async function hearsSpectatorsAfterwards({ ann, match, server }) {
  const eve = await server.register('eve');
  await eve.call('say', { match: match.id, to: 'all', text: 'the left flank is open' });
  await match.call('blue', 'say', { to: 'all', text: 'enough' });
  await ann.openTab('Chat');
  await ann.sees('.talk', 'enough');
  assert.ok(!ann.page.received.some((text) => text.includes('left flank')));
  await match.order('blue', 'resign');
  await ann.page.getByRole('button', { name: /^Spectators/ }).click();
  await ann.sees('.talk', 'eve the left flank is open');
}

async function downloadsTheRecord({ ann, match }) {
  await ann.openTab('About');
  const [download] = await Promise.all([ann.page.waitForEvent('download'), ann.press('Download the record')]);
  assert.equal(download.suggestedFilename(), `sandtable-${match.id}.json`);
  assert.deepEqual(JSON.parse(readFileSync(await download.path(), 'utf8')), await match.call('red', 'export'));
}

async function acceptsARematch({ ann, match, server }) {
  const next = await match.call('blue', 'rematch');
  await ann.sees('[data-notice=rematch]', 'bob offers a rematch');
  await ann.page.getByRole('button', { name: 'Accept' }).click();
  await ann.page.waitForURL(`${siteOf(server)}/m/${next.match}`);
  await ann.sees('.side', /BLUE\s*ann/);
}

test('around the battle, a player in the browser', async (t) => {
  const table = await timedMatch(t, { clock: '20m', hints: true });
  await table.match.toMovement('red');
  table.ann = await MatchPage.open(t, table.server, table.match.id, { login: table.match.red, ...SMALL });
  await t.test('is given each tip once', () => readsTips(table));
  await t.test('sees the clocks run, and agrees to a pause', () => runsAndPausesClocks(table));
  await t.test('proposes an adjustment and a takeback by pointing', () => proposesByPointing(table));
  await t.test('asks for a hint, and for a rule', () => getsHelp(table));
  await t.test('is told what he missed, and replays it', () => catchesUp(table));
  await t.test('hears the spectators only once it is over', () => hearsSpectatorsAfterwards(table));
  await t.test('downloads the record', () => downloadsTheRecord(table));
  await t.test('accepts a rematch', () => acceptsARematch(table));
});
