// Waiting for conditions. The one deadline only turns a hang into a failure with a name.
import { setTimeout as pause } from 'node:timers/promises';

const HANG_MS = 90_000;
const POLL_MS = 20;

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
  for (;;) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${typeof what === 'function' ? what() : what}`);
    await pause(POLL_MS);
  }
}
