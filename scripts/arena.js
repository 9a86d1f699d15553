// arena.js: plays the computer's levels against each other, and prints the tables of docs/computer.md.
import { execFile } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';

const USAGE = `Usage: node scripts/arena.js BUILD_DIR [WORD]... [--matches N] [--seed N] [--jobs N] [--keep FILE]

Each WORD keeps only the rows of a table (staff, general, balance), a game or a scenario.
  --matches N  for each row, in place of its own number
  --seed N     the first (default 900001; tuning uses seeds below 100000)
  --jobs N     processes at once (default: one for each processor)
  --keep FILE  add each result to it as it comes, and play none again that it holds`;

/** Each game's sides, its teaching scenario, its largest, and the matches to play of any other. */
const GAMES = {
  'tactics-ii': { sides: ['red', 'blue'], small: 'skirmish', large: 'standard', others: 20 },
  'royal-tank-corps': { sides: ['british', 'german'], small: 'first-days', large: 'campaign', others: 20 },
  'red-poppies': { sides: ['allied', 'central'], small: 'nimy', large: 'amiens', others: 100 },
  'operation-michael': { sides: ['german', 'allied'], small: 'butlers-defense', large: 'campaign', others: 10 },
};
const [MANY, FEW] = [200, 20];
/** Only Tactics II can last longer. Such a match is nobody's win. */
const MOST_TURNS = 40;
const BATCHES_FOR_A_SIDE = 5;

/**
 * @typedef {object} Row
 * @property {'staff' | 'general' | 'balance'} table
 * @property {keyof typeof GAMES} game
 * @property {string} scenario
 * @property {number} matches
 *
 * @typedef {object} Batch One run of `selfplay`.
 * @property {Row} row
 * @property {number} side That of the player whose wins are counted.
 * @property {number} seed
 * @property {number} matches
 *
 * @typedef {object} Score
 * @property {Batch} batch
 * @property {number} wins
 * @property {number} losses
 * @property {number} turns
 * @property {number} seconds
 * @property {number} longest
 */

/** @param {keyof typeof GAMES} game @returns {Row[]} */
function rowsOf(game) {
  const { small, large, others } = GAMES[game];
  const file = new URL(`../server/games/${game}/data/scenarios.json`, import.meta.url);
  const { scenarios } = JSON.parse(readFileSync(file, 'utf8'));
  /** @type {(table: Row['table'], scenario: string) => Row} */
  const row = (table, scenario) => ({
    table,
    game,
    scenario,
    matches: scenario === small ? MANY : Math.max(scenario === large ? FEW : 0, table === 'balance' ? others : 0),
  });
  return [
    ...[small, large].flatMap((scenario) => [row('staff', scenario), row('general', scenario)]),
    ...Object.keys(scenarios).map((scenario) => row('balance', scenario)),
  ];
}

/** Each seed is played from both sides, unless the players are alike. @param {Row} row @param {number} seed */
function batchesOf(row, seed) {
  const sides = row.table === 'balance' ? [0] : [0, 1];
  const each = Math.ceil(row.matches / sides.length);
  const size = Math.ceil(each / BATCHES_FOR_A_SIDE);
  /** @type {Batch[]} */
  const batches = [];
  for (let done = 0; done < each; done += size)
    for (const side of sides) batches.push({ row, side, seed: seed + done, matches: Math.min(size, each - done) });
  return batches;
}

/** @param {string} server @param {Batch} batch @returns {Promise<Score>} */
async function play(server, batch) {
  const { row, side, seed, matches } = batch;
  const players = { staff: ['staff', 'random'], general: ['general', 'staff'], balance: ['staff', 'staff'] }[row.table];
  const flags = { players: side ? players.reverse() : players, seed, matches, 'max-turns': MOST_TURNS };
  const args = ['selfplay', row.game, row.scenario, '--time', ...Object.entries(flags).map(([k, v]) => `--${k}=${v}`)];
  const { stdout } = await promisify(execFile)(server, args, { maxBuffer: Infinity });
  const [times, { wins }] = stdout.trimEnd().split('\n').map((line) => JSON.parse(line));
  const { [side]: own, [1 - side]: other } = GAMES[row.game].sides;
  const [seconds, longest] = [times.seconds[own], times.longest_turn[own]];
  return { batch, wins: wins[own], losses: wins[other], turns: times.turns, seconds, longest };
}

/** What is in the file, by batch. A line that a stopped run cut short is left out. @param {string} [file] */
function keptScores(file) {
  const lines = file && existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  /** @type {Score[]} */
  const scores = lines.filter((line) => /^\{"batch".*"longest":[^,]*\}$/.test(line.trim())).map((line) => JSON.parse(line));
  return new Map(scores.map((score) => [JSON.stringify(score.batch), score]));
}

/** @param {{server: string, jobs: number, keep?: string}} terms @param {Batch[]} batches */
async function playAll({ server, jobs, keep }, batches) {
  /** @type {Score[]} */
  const scores = [];
  const kept = keptScores(keep);
  const queue = batches.values();
  const work = async () => {
    for (const batch of queue) {
      const known = kept.get(JSON.stringify(batch));
      const score = known ?? (await play(server, batch));
      if (keep && !known) appendFileSync(keep, `\n${JSON.stringify(score)}`);
      scores.push({ ...score, batch });
      if (process.stderr.isTTY) process.stderr.write(`${scores.length} of ${batches.length} batches\r`);
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return scores;
}

/** A share, with Wilson's 95% interval. @param {number} wins @param {number} matches */
function share(wins, matches) {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (matches - wins)) / matches + (z * z) / 4);
  const [low, high] = [-spread, spread].map((by) => Math.abs((100 * (wins + (z * z) / 2 + by)) / (matches + z * z)));
  return `${Math.round((1000 * wins) / matches) / 10}% (${low.toFixed(0)}-${high.toFixed(0)})`;
}

/** @param {Score[]} scores @param {(score: Score) => number} figure */
const total = (scores, figure) => scores.reduce((sum, score) => sum + figure(score), 0);

/** @param {Row} row @param {Score[]} scores */
function cells({ table, game, scenario }, scores) {
  const { sides } = GAMES[game];
  const matches = total(scores, ({ batch }) => batch.matches);
  const [wins, losses] = [total(scores, (s) => s.wins), total(scores, (s) => s.losses)];
  const start = [`\`${game} ${scenario}\``, matches];
  const neither = matches - wins - losses;
  if (table === 'balance') return [...start, `${sides[0]} ${wins}, ${sides[1]} ${losses}`, neither, share(wins, matches)];
  const bySide = sides.map((name, side) => `${name} ${total(scores, (s) => (s.batch.side === side ? s.wins : 0))}`);
  const mean = total(scores, (s) => s.seconds) / total(scores, (s) => s.turns);
  const longest = Math.max(...scores.map((s) => s.longest));
  return [...start, bySide.join(', '), neither, share(wins, matches), `${mean.toPrecision(2)}, ${longest.toPrecision(2)}`];
}

/** @param {Row[]} rows @param {Score[]} scores */
function printTables(rows, scores) {
  const timed = ['Wins as', 'Undecided', 'Share won', 'Seconds a turn: mean, most'];
  const tables = {
    staff: ['`staff` against `random`', 'Matches', ...timed],
    general: ['`general` against `staff`', 'Matches', ...timed],
    balance: ['`staff` against `staff`', 'Matches', 'Wins', 'Undecided', "The first side's share"],
  };
  for (const [table, heads] of Object.entries(tables)) {
    const body = rows
      .filter((row) => row.table === table)
      .map((row) => cells(row, scores.filter(({ batch }) => batch.row === row)));
    const lines = [heads, heads.map(() => '---'), ...body].map((line) => `| ${line.join(' | ')} |\n`);
    if (body.length) console.log(lines.join(''));
  }
}

/** @param {string} flag @param {string} text */
function wholeNumber(flag, text) {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`--${flag} takes a whole number above 0, not '${text}'.`);
  return Number(text);
}

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { matches: { type: 'string' }, seed: { type: 'string' }, jobs: { type: 'string' }, keep: { type: 'string' } },
  });
  const [build = '', ...words] = positionals;
  const server = join(build, 'sandtable-server');
  if (!build || !existsSync(server)) throw new Error(`There is no ${server}; run 'make' first.`);
  const rows = /** @type {Row['game'][]} */ (Object.keys(GAMES))
    .flatMap(rowsOf)
    .filter(({ table, game, scenario }) => words.every((word) => [table, game, scenario].includes(word.toLowerCase())))
    .map((row) => (values.matches === undefined ? row : { ...row, matches: wholeNumber('matches', values.matches) }));
  if (!rows.length) throw new Error(`No row is '${words.join(' ')}'.`);
  const jobs = values.jobs === undefined ? availableParallelism() : wholeNumber('jobs', values.jobs);
  return { server, rows, jobs, keep: values.keep, seed: wholeNumber('seed', values.seed ?? '900001') };
}

let terms;
try {
  terms = readArguments();
} catch (error) {
  console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  process.exit(2);
}

try {
  const { rows, seed } = terms;
  printTables(rows, await playAll(terms, rows.flatMap((row) => batchesOf(row, seed))));
} catch (error) {
  const { stdout = '', message } = /** @type {Error & {stdout?: string}} */ (error);
  console.error(stdout + message);
  process.exit(1);
}
