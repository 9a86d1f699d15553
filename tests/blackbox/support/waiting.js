// Waiting for conditions. The one deadline only turns a hang into a failure with a name.
import { setTimeout as pause } from 'node:timers/promises';

const HANG_MS = 90_000;
const FIRST_POLL_MS = 20;
const SLOWEST_POLL_MS = 200; // A probe may start a program, and so slow down what it waits for.

/** Settles as `promise` does, or fails naming `what` was awaited. */
export function orHang(promise, what) {
  const error = new Error(`gave up waiting for ${what}`);
  let timer;
  const hang = new Promise((_, reject) => {
    timer = setTimeout(reject, HANG_MS, error);
  });
  return Promise.race([promise, hang]).finally(() => clearTimeout(timer));
}

/** Polls `probe`, which may be async, and gives its first truthy value. `what` may be a function. */
export async function until(probe, what) {
  const deadline = Date.now() + HANG_MS;
  for (let delay = FIRST_POLL_MS; ; delay = Math.min(delay * 1.5, SLOWEST_POLL_MS)) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${typeof what === 'function' ? what() : what}`);
    await pause(delay);
  }
}
