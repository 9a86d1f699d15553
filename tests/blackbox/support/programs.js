// Running the two programs, which are found in $SANDTABLE_BUILD.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join, resolve } from 'node:path';
import { atEnd, scratchFolder } from './cleanup.js';
import { orHang, until } from './waiting.js';

const BUILD = resolve(process.env.SANDTABLE_BUILD ?? 'build');
export const SERVER = join(BUILD, 'sandtable-server');
export const CLIENT = join(BUILD, 'sandtable');

const SANITIZER_REPORT = /(Address|Leak|UndefinedBehavior)Sanitizer|runtime error:/;

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

/** The environment of a new user whose home lasts as long as the test. */
export function freshEnvironment(t, extra = {}) {
  const home = scratchFolder(t);
  return {
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    HOME: home,
    XDG_CONFIG_HOME: join(home, 'config'),
    XDG_DATA_HOME: join(home, 'data'),
    XDG_STATE_HOME: join(home, 'state'),
    XDG_CACHE_HOME: join(home, 'cache'),
    UBSAN_OPTIONS: 'print_stacktrace=1',
    ...extra,
  };
}

/** A running program. It ends with the test, which fails on a crash or a sanitizer's report. */
export class Program {
  stdout = '';
  stderr = '';
  /** `{ code, signal }` once it has ended. */
  exit = null;
  #child;
  #closed;
  #signalsSent = new Set();

  constructor(t, path, args, { env = freshEnvironment(t), cwd } = {}) {
    this.command = [path, ...args].join(' ');
    this.#child = spawn(path, args, { env, cwd });
    running.add(this.#child);
    for (const stream of ['stdout', 'stderr']) {
      this.#child[stream].setEncoding('utf8').on('data', (text) => (this[stream] += text));
    }
    this.#child.on('error', (error) => (this.stderr += `${error.message}\n`));
    this.#child.stdin.on('error', () => {}); // A program may end without reading all its input.
    this.#closed = new Promise((done) => {
      this.#child.on('close', (code, signal) => {
        running.delete(this.#child);
        this.exit = { code, signal };
        done();
      });
    });
    atEnd(t, () => this.kill('SIGKILL'));
  }

  get pid() {
    return this.#child.pid;
  }

  get stdin() {
    return this.#child.stdin;
  }

  /** Waits until `pattern` matches what was printed on `stream`, and gives the match. */
  printed(pattern, stream = 'stdout') {
    const what = () => `${pattern} from ${this.command}\n${this.stdout}${this.stderr}`;
    return until(() => {
      const found = this[stream].match(pattern);
      assert.ok(found || !this.exit, `it ended without ${what()}`);
      return found;
    }, what);
  }

  /** Waits for the end, and gives `{ code, signal, stdout, stderr }`. */
  async ended() {
    await orHang(this.#closed, `${this.command} to end`);
    const { signal } = this.exit;
    assert.ok(!SANITIZER_REPORT.test(this.stderr), `a sanitizer reported on ${this.command}\n${this.stderr}`);
    assert.ok(!signal || this.#signalsSent.has(signal), `${this.command} died of ${signal}\n${this.stderr}`);
    return { ...this.exit, stdout: this.stdout, stderr: this.stderr };
  }

  /** Sends the signal unless the program has ended, and gives what `ended` does. */
  kill(signal) {
    if (!this.exit) {
      this.#signalsSent.add(signal);
      this.#child.kill(signal);
    }
    return this.ended();
  }
}

/** Runs a program to its end, and gives `{ code, stdout, stderr }`. Options: `input`, `env`, `cwd`. */
export function run(t, path, args, { input = '', ...options } = {}) {
  const program = new Program(t, path, args, options);
  program.stdin.end(input);
  return program.ended();
}

/** One of the server's other commands, run to its end by a new user. */
export const runServerCommand = (t, args) => run(t, SERVER, args, { env: freshEnvironment(t) });
