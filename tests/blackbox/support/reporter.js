// A reporter for `node --test`: each failure in full, and last the line
// `black-box: N passed, N failed`. A file that crashes counts as a failed test.
import { relative } from 'node:path';

const indent = (text) => text.trimEnd().replace(/^/gm, '    ');
const isOurs = (line) => !/^\s+at .*\bnode:/.test(line);

function explain({ name, file, details: { error } }) {
  const cause = error.cause ?? error;
  const lines = String(cause.stack ?? cause.message ?? cause).split('\n');
  return `FAILED ${file ? `${relative('.', file)}: ` : ''}${name}\n${indent(lines.filter(isOurs).join('\n'))}\n`;
}

export default async function* report(events) {
  let passed = 0;
  let failed = 0;
  for await (const { type, data } of events) {
    if (type === 'test:stdout' || type === 'test:stderr') yield data.message;
    if (type === 'test:diagnostic' && /^(Error|Warning)/.test(data.message)) yield `${data.message}\n`;
    if (type === 'test:pass' && data.details.type !== 'suite' && !data.skip && !data.todo) passed++;
    if (type === 'test:fail' && data.details.error.failureType !== 'subtestsFailed') {
      failed++;
      yield explain(data);
    }
  }
  yield `black-box: ${passed} passed, ${failed} failed\n`;
}
