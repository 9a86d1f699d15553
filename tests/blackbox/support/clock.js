// A server whose clocks stand still until the test moves them.
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './cleanup.js';
import { serverWithMatch } from './matches.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export class TestClock {
  #now = 0;

  constructor(t) {
    this.file = join(scratchFolder(t), 'clock');
    this.args = ['--clock-file', this.file];
    this.advance(0);
  }

  advance(milliseconds) {
    this.#now += milliseconds;
    writeFileSync(`${this.file}.new`, `${this.#now}\n`);
    renameSync(`${this.file}.new`, this.file);
  }
}

/** As serverWithMatch, with `time` too. */
export async function timedMatch(t, params, args = []) {
  const time = new TestClock(t);
  return { time, ...(await serverWithMatch(t, params, { args: [...time.args, ...args] })) };
}
