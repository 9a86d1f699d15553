// A server's disk and time, in the test's hands by way of tests/faults/preload.c.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readSync, writeSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import { atEnd, scratchFolder } from './cleanup.js';
import { SERVER } from './programs.js';

/** Set by `make faults`, which tries every case where `make test` has time for a sample. */
export const THOROUGH = Boolean(process.env.SANDTABLE_THOROUGH);

export const WRITE = 1;
export const SYNC = 2;

const LIBRARY = join(dirname(SERVER), 'faults.so');
const FIELDS = ['trigger', 'countdown', 'lasting', 'error', 'failures', 'secondsSkipped'];

export class Faults {
  /** For the server's environment. */
  env;
  #file;

  constructor(t) {
    assert.ok(existsSync(LIBRARY), `${LIBRARY} is missing: 'make test' builds it`);
    const path = join(scratchFolder(t), 'controls');
    this.#file = openSync(path, 'w+');
    atEnd(t, () => closeSync(this.#file));
    for (const field of FIELDS) this.#set(field, 0);
    this.env = { LD_PRELOAD: LIBRARY, SANDTABLE_FAULTS: path, ASAN_OPTIONS: 'verify_asan_link_order=0' };
  }

  /** The `nth` operation of the `trigger` kinds fails with `error`, and then all of the `lasting` kinds. */
  arm({ trigger, nth = 1, lasting = 0, error = 'EIO' }) {
    this.clear();
    this.#set('countdown', nth);
    this.#set('lasting', lasting);
    this.#set('error', constants.errno[error]);
    this.#set('failures', 0);
    this.#set('trigger', trigger);
  }

  clear() {
    this.#set('trigger', 0);
  }

  /** Whether an operation has failed since `arm`. */
  get struck() {
    return this.#get('failures') > 0;
  }

  /** Puts the server's timers forward. */
  skip(seconds) {
    this.#set('secondsSkipped', this.#get('secondsSkipped') + seconds);
  }

  #get(field) {
    const value = new Int32Array(1);
    readSync(this.#file, value, 0, value.byteLength, FIELDS.indexOf(field) * value.byteLength);
    return value[0];
  }

  #set(field, number) {
    const value = Int32Array.of(number);
    writeSync(this.#file, value, 0, value.byteLength, FIELDS.indexOf(field) * value.byteLength);
  }
}

/** Runs SQL on the server's database, and gives what it printed. */
export const sql = (server, statements) =>
  execFileSync('sqlite3', ['-cmd', '.timeout 60000', server.database, statements], { encoding: 'utf8' }).trim();
