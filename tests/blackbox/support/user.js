// A person with a home folder of his own, who runs the terminal client.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLIENT, freshEnvironment, Program, run } from './programs.js';
import { startServer } from './server.js';

export class User {
  #t;

  /** `server` is anything with a `url`. With none, no command falls back on the default port. */
  constructor(t, server, extraEnvironment = {}) {
    this.#t = t;
    this.env = freshEnvironment(t, { SANDTABLE_SERVER: server?.url ?? 'no server', ...extraEnvironment });
    this.loginsFile = join(this.env.XDG_CONFIG_HOME, 'sandtable', 'logins.json');
  }

  /** Makes an outside connection's login his only one. */
  adopt({ url }, { name, token }) {
    mkdirSync(dirname(this.loginsFile), { recursive: true });
    writeFileSync(this.loginsFile, JSON.stringify({ servers: { [url]: [{ name, token }] }, matches: {} }));
  }

  /** Runs the client to its end, and gives `{ code, stdout, stderr }`. */
  run(args, input) {
    return run(this.#t, CLIENT, args, { env: this.env, input });
  }

  /** The same for a run that must succeed. Gives its standard output. */
  async does(args, input) {
    const { code, stdout, stderr } = await this.run(args, input);
    assert.equal(code, 0, `sandtable ${args.join(' ')}\n${stdout}${stderr}`);
    return stdout;
  }

  /** The same for a run that must exit with `expected`. Gives its standard error. */
  async failsTo(args, input, expected = 1) {
    const { code, stdout, stderr } = await this.run(args, input);
    assert.equal(code, expected, `sandtable ${args.join(' ')}\n${stdout}${stderr}`);
    return stderr;
  }

  async json(args, input) {
    return JSON.parse(await this.does([...args, '--json'], input));
  }

  start(args) {
    return new Program(this.#t, CLIENT, args, { env: this.env });
  }
}

export const NEW_SKIRMISH = ['new', 'tactics-ii', 'skirmish'];

/**
 * A skirmish between `ann` (red), who uses the client, and `bob` (blue), who is an outside
 * connection and is watching it. `route` may put something between her and the server.
 * `terms` are flags for `new`, and `args` for `serve`.
 */
export async function annAgainstBob(t, { route = (server) => server, env, terms = [], args } = {}) {
  const server = await startServer(t, { args });
  const ann = new User(t, await route(server), env);
  const { match, invite } = await ann.json([...NEW_SKIRMISH, ...terms, '--name', 'ann']);
  const bob = await server.register('bob');
  await bob.call('join', { invite });
  await bob.call('watch', { match });
  return { server, ann, bob, match };
}
