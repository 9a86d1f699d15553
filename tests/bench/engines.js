// The rules alone, with no network or database.
import { join } from 'node:path';
import { alternate, figure } from './figures.js';
import { BUILD, resultOf } from './programs.js';

const SCENARIOS = {
  'tactics-ii': ['skirmish', 'standard'],
  'royal-tank-corps': ['first-days', 'campaign'],
  'red-poppies': ['nimy', 'amiens'],
  'operation-michael': ['butlers-defense', 'campaign'],
};

export async function engines(runs) {
  const pairs = Object.entries(SCENARIOS).flatMap(([game, scenarios]) => scenarios.map((scenario) => [game, scenario]));
  const sides = pairs.map((pair) => [`\`${pair.join(' ')}\``, () => resultOf(join(BUILD, 'bench/rules'), pair)]);
  const all = await alternate(runs, Object.fromEntries(sides));
  return [
    ['Orders a second', 'The rules alone', 'With four views and a record'],
    ...Object.entries(all).map(([title, results]) => [title, figure(results, 'model'), figure(results, 'table')]),
  ];
}
