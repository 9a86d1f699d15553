// Random legal orders in every game, each of them spelled out in the browser by pointing alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP } from '../support/browser.js';
import { MatchPage } from '../support/browser-match.js';
import { Random } from '../support/random.js';
import { startServer } from '../support/server.js';
import { until } from '../support/waiting.js';

const ORDERS = Number(process.env.SANDTABLE_EFFORT ?? 150);
/** After this many orders of one kind of question, the computer's staff answers it, so that rarer ones are reached. */
const OF_EACH_KIND = 8;
const PASSES = ['end', 'auto'];
const MATCHES = [
  { game: 'tactics-ii', scenario: 'skirmish' },
  { game: 'royal-tank-corps', scenario: 'first-days' },
  { game: 'red-poppies', scenario: 'amiens' },
  { game: 'red-poppies', scenario: 'nimy' },
  { game: 'operation-michael', scenario: 'butlers-defense' },
];

const random = new Random(process.env.SANDTABLE_SEED ?? 1);

/** Gives the word that this should add: a friend alone in a place that is not lit stands for that place. */
async function pointAtWord(player, word, { view, audience }) {
  const there = Object.keys(view.pieces).filter((id) => view.pieces[id].at === word);
  await player.press('Whole map');
  if (view.pieces[word]?.at) {
    await player.pickPiece(word);
  } else if ((await player.litPlaces()).includes(word)) {
    await player.pickPlace(word);
  } else if (there.length === 1 && view.pieces[there[0]].side === audience) {
    await player.pickPiece(there[0]);
    return there[0];
  } else {
    await player.pickWord(word);
  }
  return word;
}

/** Follows the server's offers at random. The page fills in a word that is the only one, so its line is read back. */
async function spellAnOrder(player, offersAfter, watch) {
  let line = '';
  for (;;) {
    const offer = await offersAfter(line);
    const next = offer.words.filter(({ meta }) => !meta);
    if (offer.complete && (next.length === 0 || random.below(5) < 3)) return;
    const deeds = next.filter(({ word }) => !PASSES.includes(word));
    const { word } = random.pick(deeds.length > 0 ? deeds : next);
    if (!line) await player.press(word[0].toUpperCase() + word.slice(1), player.orders);
    const meant = `${line}${line ? await pointAtWord(player, word, watch) : word} `;
    line = await player.line.inputValue();
    assert.ok(line.startsWith(meant), `pointing out '${meant}' gave '${line}'`);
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
      if ((await ann.call('watch', { match, as: 'public' })).view.status === 'over') break;
      const watch = await until(() => sideShown(player, ann, { match, board }), 'a side to be asked');
      await player.settled();
      const as = watch.audience;
      const { kind } = watch.view.waiting[as];
      if (pointed.get(kind) >= OF_EACH_KIND) {
        await ann.call('order', { match, as, order: (await ann.call('hint', { match, as })).order });
        continue;
      }
      pointed.set(kind, (pointed.get(kind) ?? 0) + 1);
      await spellAnOrder(player, (prefix) => ann.call('options', { match, as, prefix }), watch);
      await player.press('Confirm', player.orders);
      assert.deepEqual(await player.orders.getByRole('alert').allTextContents(), []);
    }
    assert.ok(pointed.size > 1);
  });
}
