// A match on the client's full screen, and a second connection of the same player that tells what came of each key.
import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Terminal } from './terminal.js';
import { User } from './user.js';

/** Someone whose client has the login of that connection. */
export async function userOf(t, server, { name, token }, env) {
  const user = new User(t, server, env);
  await mkdir(dirname(user.loginsFile), { recursive: true });
  const logins = { servers: { [server.url]: [{ name, token }] }, matches: {} };
  await writeFile(user.loginsFile, JSON.stringify(logins), { mode: 0o600 });
  return user;
}

export class Desk {
  /**
   * `terms` are for `create`. Of the options, `prepare` gets the desk before its screen opens, `via` stands between
   * the client and the server, `command` turns the client's arguments into Terminal's, and the rest are Terminal's.
   */
  static async open(t, server, terms, { name = 'ann', prepare, via = server, env, command, ...options } = {}) {
    const desk = new Desk();
    desk.connection = await server.register(name);
    desk.user = await userOf(t, via, desk.connection, env);
    Object.assign(desk, await desk.connection.call('create', terms));
    await desk.call('watch');
    await prepare?.(desk);
    const args = ['play', desk.match];
    desk.terminal = await Terminal.open(t, desk.user, command?.(args) ?? args, options);
    await desk.terminal.shows(/Esc closes/);
    await desk.terminal.press('Enter');
    await desk.terminal.shows(/^(?![^]*Esc closes)[^]*\? help$/);
    return desk;
  }

  get view() {
    return this.connection.view(this.match);
  }

  call(method, params = {}) {
    return this.connection.call(method, { match: this.match, ...params });
  }

  /** Plays the default answers, from the second connection, until `done(view)`. */
  async autoUntil(done) {
    while (!done(this.view)) await this.call('order', { order: 'auto' });
  }

  /** Waits until `probe(view)` holds. */
  sees(probe) {
    return this.connection
      .until(() => probe(this.view), probe.toString())
      .catch(async (error) => assert.fail(`${error.message}\n${await this.terminal.screen()}`));
  }

  /** Returns once the screen shows what came of every key so far. The order line must be empty. */
  async settle() {
    await this.terminal.type('zzz');
    await this.lineShows('zzz');
    await this.terminal.press('C-u');
    await this.terminal.shows(/^(?![^]*> zzz)/);
  }

  /** Waits for the order line, with what Enter would add to it, to match `words`. Gives the match. */
  lineShows(words) {
    return this.terminal.shows(new RegExp(`^[a-z ]+> ${words}(?: +Enter sends)?$`, 'm'));
  }
}
