// Preparing matches for the load generator: each is brought to its first movement, and given a
// script of legal moves that roll no dice.
import { copyFileSync, rmSync } from 'node:fs';
import { connect, scratchFile, startServer } from './programs.js';

export const TACTICS = { game: 'tactics-ii', scenario: 'standard', sides: ['red', 'blue'] };
export const MICHAEL = { game: 'operation-michael', scenario: 'campaign', sides: ['german', 'allied'] };

/** An ordinary move ends this many places from where it began, and clear of the enemy. */
const [SHORTEST, LONGEST, CLEARANCE] = [2, 4, 2];
const AT_ONCE = 50;

export const request = (seat, method, name, words) => ({ seat, method, params: `"${name}":"${words}"` });

/** Runs `job` so many times, some of them at once. */
export async function repeat(count, job) {
  const results = [];
  const work = async () => {
    while (results.length < count) {
      const index = results.push(null) - 1;
      results[index] = await job(index);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return results;
}

let accounts = 0;

export async function newPlayer(server) {
  const player = await connect(server);
  return Object.assign(player, await player.call('register', { name: `player${++accounts}` }));
}

export class Match {
  static async open(server, { game, scenario, sides }) {
    const players = [await newPlayer(server), await newPlayer(server)];
    const { match, invite } = await players[0].call('create', { game, scenario, side: sides[0] });
    await players[1].call('join', { invite });
    const opened = Object.assign(new Match(), { match, sides, players });
    await opened.toMovement();
    return opened;
  }

  call(method, params = {}) {
    return this.players[this.seat ?? 0].call(method, { match: this.match, ...params });
  }

  /** Finds who is waited for, and takes his view. */
  async look() {
    const { view } = await this.call('unwatch');
    this.seat = this.sides.findIndex((side) => view.waiting[side]);
    this.view = (await this.call('unwatch')).view;
    return this.view.waiting[this.sides[this.seat]];
  }

  async toMovement() {
    while ((await this.look()).kind !== 'movement') await this.call('order', { order: 'end' });
  }

  async words(prefix) {
    return (await this.call('options', { prefix })).words.map(({ word }) => word);
  }

  /** Gives a quiet move of the piece, if it has one. */
  async move(piece, turn) {
    this.places ??= (await this.call('board')).places;
    const { pieces } = this.view;
    const apart = (a, b) => Math.max(...['row', 'column'].map((axis) => Math.abs(this.places[a][axis] - this.places[b][axis])));
    const enemies = Object.values(pieces).filter(({ side, at }) => at && side !== pieces[piece].side);
    const isClear = (place) => enemies.every(({ at }) => apart(at, place) >= CLEARANCE);
    const ends = (await this.words(`move ${piece}`)).filter((word) => this.places[word] && isClear(word));
    for (const end of [...ends.slice(turn % ends.length), ...ends].filter((place) => apart(place, pieces[piece].at) <= LONGEST)) {
      const order = `move ${piece} ${end}`;
      const { route, warnings } = await this.call('preview', { order });
      const steps = route?.length - 1;
      if (warnings || !(steps >= SHORTEST && steps <= LONGEST) || !route.slice(1).every(isClear)) continue;
      await this.call('order', { order });
      return order;
    }
    return null;
  }

  /** Plays a phase's quiet moves, and if `length` wants more, the next side's too. */
  async writeScript(length) {
    const script = [];
    for (;;) {
      for (const piece of await this.words('move')) {
        const order = this.view.pieces[piece]?.at && (await this.move(piece, script.length * 7));
        if (order) script.push(request(this.seat, 'order', 'order', order));
      }
      if (script.length >= length) return script;
      script.push(request(this.seat, 'order', 'order', 'end'));
      await this.call('order', { order: 'end' });
      if ((await this.look()).kind !== 'movement') throw new Error(`only ${script.length} quiet moves were found`);
    }
  }

  close() {
    this.players.forEach((player) => player.close());
  }
}

/** A database of matches, with the load generator's plan for them. Each script has at least `length` orders. */
export async function prepare(setting, count, length) {
  const database = scratchFile();
  const server = await startServer(database);
  const [positions, scripts] = [[], []];
  const matches = await repeat(count, async () => {
    // Dice have decided who moves first. The first match in each position is used up on its script.
    for (;;) {
      const match = await Match.open(server, setting);
      const position = JSON.stringify([match.seat, match.view.pieces, match.view.tracks]);
      const script = positions.indexOf(position);
      if (script < 0) {
        const index = positions.push(position) - 1;
        scripts[index] = await match.writeScript(length);
      }
      match.close();
      if (script >= 0) return { match: match.match, script, tokens: match.players.map(({ token }) => token), spectators: 2 };
    }
  });
  await server.stop();
  return { database, scripts, matches };
}

/** Gives `use` a server on a copy of the database, so that every run starts from the same position. */
export async function withServer(database, use, options) {
  const copy = scratchFile();
  copyFileSync(database, copy);
  const server = await startServer(copy, options);
  const result = await use(server);
  await server.stop();
  rmSync(copy);
  return result;
}
