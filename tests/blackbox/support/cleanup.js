// Ending what a test started. node:test skips the `after` hooks behind one that throws, which
// would leave processes running; here every step runs, the last registered first.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const stepsByTest = new WeakMap();

async function unwind(steps) {
  const errors = [];
  while (steps.length > 0) {
    try {
      await steps.pop()();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 1) throw new Error(errors.map((error) => error.message).join('\n'));
  if (errors.length === 1) throw errors[0];
}

/** Runs `step` when test `t` ends, however it ends. If the step throws, the test fails. */
export function atEnd(t, step) {
  if (!stepsByTest.has(t)) {
    stepsByTest.set(t, []);
    t.after(() => unwind(stepsByTest.get(t)));
  }
  stepsByTest.get(t).push(step);
}

/** An empty folder that lasts as long as the test. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-test-'));
  atEnd(t, () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
