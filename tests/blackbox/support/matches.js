// Matches of Tactics II between two connections.
import { startServer } from './server.js';

export const SIDES = ['red', 'blue'];
export const SKIRMISH = { game: 'tactics-ii', scenario: 'skirmish', side: 'red' };

export const enemyOf = (side) => (side === 'red' ? 'blue' : 'red');

/** Follows `next` to the end, and gives every page's `field` joined. */
export async function allPages(connection, method, params, field) {
  const { [field]: items, next } = await connection.call(method, params);
  if (next === undefined) return items;
  return [...items, ...(await allPages(connection, method, { ...params, after: next }, field))];
}

export const historyOf = (connection, match, params = {}) =>
  allPages(connection, 'history', { match, after: 0, ...params }, 'steps');

/** The diffs of a match that have reached a connection, in the form that `history` gives them. */
export const stepsSeen = (connection, match) =>
  connection
    .notices('diff')
    .filter((diff) => diff.match === match)
    .map(({ seq, patch, events }) => ({ seq, patch, events }));

/** A match whose commanders' connections, `red` and `blue`, are both watching it. */
export class Match {
  /** `red` creates a skirmish, or whatever `params` say, and `blue` joins it. */
  static async between(red, blue, params = {}, joinParams = {}) {
    const { match, invite } = await red.call('create', { ...SKIRMISH, ...params });
    await blue.call('join', { invite, ...joinParams });
    return Object.assign(new Match(), { id: match, red, blue }).#watch();
  }

  /** A match that has begun, on new connections of its commanders. */
  static async resume(server, { id, red, blue }) {
    const match = Object.assign(new Match(), { id, red, blue });
    await match.reconnect(server);
    return match;
  }

  view(side) {
    return this[side].view(this.id);
  }

  /** The first side that is waited for, if any is. */
  get waitedFor() {
    return SIDES.find((side) => this.view(side).waiting?.[side]);
  }

  /** Sends a call about this match from that side's commander. */
  call(side, method, params = {}) {
    return this[side].call(method, { match: this.id, ...params });
  }

  /** Gives an order, and returns once both sides have what it sent them. */
  async order(side, order, params = {}) {
    const answer = await this.call(side, 'order', { order, ...params });
    await this[enemyOf(side)].sync();
    return answer;
  }

  /** Plays the default answers until `done()`. */
  async autoUntil(done) {
    while (!done()) await this.order(this.waitedFor, 'auto');
  }

  /** Plays the default answers until `side`, or else either side, is to move. Gives that side. */
  async toMovement(side) {
    const isToMove = (s) => this.view(s).waiting?.[s]?.kind === 'movement' && s === (side ?? s);
    await this.autoUntil(() => SIDES.some(isToMove));
    return SIDES.find(isToMove);
  }

  /** The words of the battle, not of the match, that `options` offers after `prefix`. */
  async words(side, prefix) {
    const { words } = await this.call(side, 'options', { prefix });
    return words.filter(({ meta }) => !meta).map(({ word }) => word);
  }

  /** A legal move that ends well away from the enemy: `{ piece, from, to, order }`. */
  async quietMove(side) {
    const { pieces } = this.view(side);
    const enemies = Object.values(pieces).filter((piece) => piece.side !== side && piece.at);
    const isQuiet = (place) => enemies.every(({ at }) => distance(at, place) > 2);
    for (const piece of await this.words(side, 'move')) {
      const from = pieces[piece].at;
      const to = (await this.words(side, `move ${piece}`)).find(
        (place) => distance(from, place) === 1 && isQuiet(place),
      );
      if (to) return { piece, from, to, order: `move ${piece} ${to}` };
    }
    throw new Error(`${side} has no quiet move`);
  }

  /** After a restart: logs both commanders in again, and watches. */
  async reconnect(server) {
    for (const side of SIDES) this[side] = await server.login(this[side]);
    await this.#watch();
  }

  async #watch() {
    for (const side of SIDES) await this.call(side, 'watch');
    return this;
  }
}

/** In steps between two squares written ROW-COLUMN, a diagonal counting as one. */
export function distance(a, b) {
  const [[rowA, columnA], [rowB, columnB]] = [a, b].map((place) => place.split('-').map(Number));
  return Math.max(Math.abs(rowA - rowB), Math.abs(columnA - columnB));
}

/** A new server with a match between `ann` (red) and `bob` (blue), who have yet to set up. */
export async function serverWithMatch(t, params, serverOptions) {
  const server = await startServer(t, serverOptions);
  const ann = await server.register('ann');
  const bob = await server.register('bob');
  return { server, ann, bob, match: await Match.between(ann, bob, params) };
}
