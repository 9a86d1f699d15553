// Random legal orders in every game, each of them spelled out in the browser by pointing alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP } from '../support/browser.js';
import { MatchPage } from '../support/browser-match.js';
import { Random } from '../support/random.js';
import { startServer } from '../support/server.js';
import { until } from '../support/waiting.js';

const ORDERS = Number(process.env.SANDTABLE_EFFORT ?? 150);
/** After this many orders of one kind of question, the default answers it, so that rarer ones are reached. */
const OF_EACH_KIND = 8;
const MATCHES = [
  { game: 'tactics-ii', scenario: 'skirmish' },
  { game: 'royal-tank-corps', scenario: 'first-days' },
  { game: 'red-poppies', scenario: 'amiens' },
  { game: 'red-poppies', scenario: 'nimy' },
  { game: 'operation-michael', scenario: 'butlers-defense' },
];

const random = new Random(process.env.SANDTABLE_SEED ?? 1);

async function randomOrder(witness, params) {
  const words = [];
  for (;;) {
    const offer = await witness.call('options', { ...params, prefix: words.join(' ') });
    const next = offer.words.filter(({ meta }) => !meta);
    if (offer.complete && (next.length === 0 || random.below(5) < 3)) return words;
    words.push(random.pick(next).word);
  }
}

async function pointAtWord(player, word, { view, board }) {
  if (view.pieces[word]?.at) await player.pickPiece(word);
  else if ((await player.litPlaces()).includes(word)) await player.pickPlace(word);
  else if (board.places[word] && !(await player.offersWord(word))) {
    await player.pointAt(`.board-sheet [data-at="${word}"]`);
  } else await player.pickWord(word);
}

/** The page fills in a word that is the only one possible, so the line says how far he has come. */
async function spell(player, words, position) {
  await player.press(words[0][0].toUpperCase() + words[0].slice(1), player.orders);
  for (let said = 0; ; ) {
    const line = (await player.line.inputValue()).trim().split(' ');
    const isOnCourse = line.length > said && line.every((word, index) => word === words[index]);
    assert.ok(isOnCourse, `pointing out '${words.join(' ')}' gave '${line.join(' ')}'`);
    said = line.length;
    if (said === words.length) return;
    await player.press('Whole map');
    await pointAtWord(player, words[said], position);
  }
}

/** The `watch` of the side that the page asks him to play, if the page is up to date. */
async function sideShown(player, witness, { match, board }) {
  const [heading, last] = await player.page.evaluate(() => [
    document.querySelector('#orders h2').textContent,
    Number(document.querySelector('#replay input').max),
  ]);
  const side = board.sides.find(({ title }) => heading === `${title} to play`);
  const watch = side && (await witness.call('watch', { match, as: side.id }));
  return watch?.seq === last && watch;
}

for (const terms of MATCHES) {
  test(`any order of ${terms.game} ${terms.scenario} can be given by pointing`, async (t) => {
    const server = await startServer(t);
    const ann = await server.register('ann');
    const { match } = await ann.call('create', { ...terms, side: 'both' });
    const board = await ann.call('board', { match });
    const player = await MatchPage.open(t, server, match, { login: ann, saved: { quick: 'false' }, ...DESKTOP });
    const pointed = new Map();
    for (let count = 0; count < ORDERS; count++) {
      if (!(await ann.call('watch', { match, as: 'public' })).view.waiting) break;
      const { view, audience: as } = await until(() => sideShown(player, ann, { match, board }), 'a side to be asked');
      await player.settled();
      const { kind } = view.waiting[as];
      pointed.set(kind, (pointed.get(kind) ?? 0) + 1);
      if (pointed.get(kind) > OF_EACH_KIND && random.below(5) > 0) {
        await ann.call('order', { match, as, order: 'auto' });
        continue;
      }
      await player.dismissNotices();
      await spell(player, await randomOrder(ann, { match, as }), { view, board });
      await player.press('Confirm', player.orders);
      assert.deepEqual(await player.orders.getByRole('alert').allTextContents(), []);
    }
    assert.ok(pointed.size > 1);
  });
}
