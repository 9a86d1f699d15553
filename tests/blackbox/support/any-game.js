// A match of any game between two connections.
import { enemyOf, Match } from './matches.js';

/** A short scenario of each game. */
export const SCENARIOS = {
  'tactics-ii': 'skirmish',
  'red-poppies': 'nimy',
  'royal-tank-corps': 'first-days',
  'operation-michael': 'butlers-defense',
};

/** A Match whose `red` and `blue` stand for the game's first and second side. */
export async function matchOf(ann, bob, game, params = {}) {
  const { sides } = (await ann.call('games')).games.find(({ id }) => id === game);
  const match = await Match.between(ann, bob, { game, scenario: SCENARIOS[game], side: sides[0], ...params });
  const question = (side) => match.view(side).waiting?.[sides[side === 'red' ? 0 : 1]];
  Object.defineProperty(match, 'waitedFor', { get: () => ['red', 'blue'].find(question) });
  return Object.assign(match, { question });
}

/** One commander proposes, and the other accepts. */
export async function agree(match, side, proposal) {
  await match.order(side, proposal);
  await match.order(enemyOf(side), `${proposal.split(' ')[0]} accept`);
}
