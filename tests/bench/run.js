// `make bench`: measures everything in docs/performance.md, and prints its tables.
//   node tests/bench/run.js [PART]... [--runs N]
// The two sides of each comparison are run in turn, and each figure is a median with its range.
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { engines } from './engines.js';
import { growth } from './growth.js';
import { crowd, many, questions, throughput } from './loads.js';

const PARTS = { throughput, many, crowd, questions, growth, engines };

const { values, positionals } = parseArgs({ allowPositionals: true, options: { runs: { type: 'string', default: '5' } } });
const runs = Number(values.runs);
if (!(runs >= 1) || positionals.some((name) => !PARTS[name])) {
  console.error(`Usage: node tests/bench/run.js [${Object.keys(PARTS).join('|')}]... [--runs N]`);
  process.exit(2);
}

console.log(`${cpus().length} x ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node.js ${process.version}; ${runs} runs`);
for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
  const [heading, ...rows] = await PARTS[name](runs);
  console.log(`\n${[heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')}`);
}
process.exit(0);
