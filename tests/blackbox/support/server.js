// A real server for one test, on a free loopback port with a database of its own.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { atEnd, scratchFolder } from './cleanup.js';
import { Connection } from './connection.js';
import { freshEnvironment, Program, SERVER } from './programs.js';

export class Server {
  port = 0;
  /** ws://HOST:PORT/ws */
  url;
  #t;
  #args;
  #env;
  #under;
  #runs = [];
  #stopped = false;

  constructor(t, { args = [], rateLimits = false, env = {}, under = [] } = {}) {
    this.#t = t;
    this.#env = freshEnvironment(t, env);
    this.#under = under;
    this.database = join(scratchFolder(t), 'test.db');
    this.#args = ['--db', this.database, ...(rateLimits ? [] : ['--no-rate-limits']), ...args];
  }

  get pid() {
    return this.#runs.at(-1).pid;
  }

  /** Standard error of every run so far. */
  get log() {
    return this.#runs.map((program) => program.stderr).join('');
  }

  /** Starts it; after the first time, on the same port and database. */
  async start() {
    const [path, ...args] = [...this.#under, SERVER, 'serve', '--listen', `127.0.0.1:${this.port}`, ...this.#args];
    const program = new Program(this.#t, path, args, { env: this.#env });
    this.#runs.push(program);
    const [, url, port] = await program.printed(/^listening on (wss?:\/\/127\.0\.0\.1:(\d+)\/ws)\n/m);
    this.url = url;
    this.port = Number(port);
    this.#stopped = false;
    atEnd(this.#t, () => this.#stopped || this.stop());
  }

  /** SIGTERM, which must end it cleanly: only then are leaks reported. */
  async stop() {
    const { code, stderr } = await this.#end('SIGTERM');
    assert.equal(code, 0, `the server did not exit cleanly\n${stderr}`);
  }

  async kill() {
    await this.#end('SIGKILL');
  }

  async killAndRestart() {
    await this.kill();
    await this.start();
  }

  /** A connection that is not logged in. The options are those of `ws`. */
  connect(options) {
    return Connection.open(this.#t, this.url, options);
  }

  /** A new player's connection, which also has its `name` and `token`. */
  async register(name, password) {
    const connection = await this.connect();
    return Object.assign(connection, await connection.call('register', { name, password }));
  }

  /** Another connection for a player who has registered. */
  async login({ token }) {
    const connection = await this.connect();
    return Object.assign(connection, await connection.call('login', { token }));
  }

  #end(signal) {
    const program = this.#runs.at(-1);
    this.#stopped = true;
    assert.ok(!program.exit, `the server ended by itself: ${JSON.stringify(program.exit)}\n${program.stderr}`);
    return program.kill(signal);
  }
}

/** Options: `args` for `serve`; `rateLimits: true` to leave the limits on; `env`; `under`, a command that runs it. */
export async function startServer(t, options) {
  const server = new Server(t, options);
  await server.start();
  return server;
}
