// A player who knows no rule. It strings together the words that `options` offers, at random but
// for a taste for moving towards the enemy, so that its matches have battles in them.
import assert from 'node:assert/strict';
import { distance } from './matches.js';

const isPlace = (word) => /^\d+-\d+$/.test(word);

function nearestToEnemy(view, side, places) {
  const enemies = Object.values(view.pieces).filter((piece) => piece.side !== side && piece.at);
  const gaps = places.map((place) => Math.min(...enemies.map(({ at }) => distance(at, place))));
  const least = Math.min(...gaps);
  return places.filter((_, index) => gaps[index] === least);
}

function chooseFirstWord(words, random) {
  if (random.below(10) === 0) return 'auto';
  return words.includes('move') && random.below(5) > 0 ? 'move' : random.pick(words);
}

/** A complete order for a side that is waited for. */
export async function chooseOrder(match, side, random) {
  let order = chooseFirstWord(await match.words(side, ''), random);
  for (;;) {
    const options = await match.call(side, 'options', { prefix: order });
    if (options.complete) return order;
    const words = options.words.map(({ word }) => word);
    assert.ok(words.length > 0, `'${order}' was offered, and leads nowhere`);
    order += ` ${random.pick(words.every(isPlace) ? nearestToEnemy(match.view(side), side, words) : words)}`;
  }
}

export function assertChancesAddUp(preview) {
  for (const { chances } of [preview, ...(preview.battles ?? [])].filter((battle) => battle.chances)) {
    for (const { chance, probability } of chances) {
      const [numerator, denominator = 1] = chance.split('/').map(Number);
      assert.ok(Math.abs(numerator / denominator - probability) < 1e-3, `${chance} is not ${probability}`);
    }
    const total = chances.reduce((sum, { probability }) => sum + probability, 0);
    assert.ok(Math.abs(total - 1) < 1e-2, `the chances of '${preview.order}' add up to ${total}`);
  }
}
