// A reporter for `node --test`: each failure in full, and last the line
// `black-box: N passed, N failed`. A file that crashes or holds no test counts as a failed test.
import { basename } from 'node:path';

const isOurs = (line) => !/^\s+at .*\bnode:/.test(line);

function explain({ name, file, details: { error } }) {
  if ('exitCode' in error) return `FAILED ${basename(name)} ended with ${error.signal ?? error.exitCode}\n`;
  const cause = error.cause ?? error;
  const lines = String(cause.stack ?? cause).split('\n');
  return `FAILED ${basename(file ?? '')}: ${name}\n${lines.filter(isOurs).join('\n').replace(/^/gm, '    ')}\n`;
}

export default async function* report(events) {
  let passed = 0;
  let failed = 0;
  for await (const { type, data } of events) {
    if (type === 'test:stdout' || type === 'test:stderr') {
      yield data.message;
    } else if (type === 'test:diagnostic' && /^(Error|Warning)/.test(data.message)) {
      yield `${data.message}\n`;
    } else if (type === 'test:pass' && data.name.endsWith('.test.js')) {
      failed++;
      yield `FAILED ${basename(data.name)} ran no test\n`;
    } else if (type === 'test:pass' && data.details.type !== 'suite' && !data.skip && !data.todo) {
      passed++;
    } else if (type === 'test:fail' && data.details.error.failureType !== 'subtestsFailed') {
      failed++;
      yield explain(data);
    }
  }
  yield `black-box: ${passed} passed, ${failed} failed\n`;
}
