// Whether the server slows as its database, or a match, grows tenfold.
import { copyFileSync } from 'node:fs';
import { alternate, figure, median, millisecondsFor, ratio } from './figures.js';
import { Match, newPlayer, repeat, TACTICS } from './matches.js';
import { connect, scratchFile, startServer } from './programs.js';

const SAMPLES = 40;
/** A run has one start and one opening, and how long that takes depends on the steps since a snapshot. */
const MORE_RUNS = 5;
const MEASURES = { start: 'Start-up', lobby: 'The lobby', open: 'Opening a match', order: 'An order' };

async function medianTime(job) {
  const times = [];
  for (let sample = 0; sample < SAMPLES; sample++) times.push(await millisecondsFor(() => job(sample)));
  return median(times);
}

/** Grows a database twice, and gives a copy from each time. `grow` gives what `measure` needs. */
async function smallAndLarge(sizes, grow) {
  const database = scratchFile();
  const stages = [];
  for (const size of sizes) {
    const server = await startServer(database);
    const subject = await grow(server, size, stages.at(-1));
    await server.stop();
    stages.push({ ...subject, size, database: size === sizes.at(-1) ? database : scratchFile() });
    if (size !== sizes.at(-1)) copyFileSync(database, stages.at(-1).database);
  }
  return stages;
}

/** A match in which a move can be made and undone for ever. */
async function shuttle(server) {
  const match = await Match.open(server, TACTICS);
  const [piece] = await match.words('move');
  const order = await match.move(piece, 0);
  await match.call('order', { order: 'undo' });
  match.close();
  return { match: match.match, token: match.players[match.seat].token, order };
}

const playOn = (player, { match, order }, step) => player.call('order', { match, order: step % 2 ? 'undo' : order });

async function addMatches(server, size, earlier) {
  const players = await repeat(50, () => newPlayer(server));
  const skirmish = { game: 'tactics-ii', scenario: 'skirmish', side: 'red' };
  await repeat(size - (earlier?.size ?? 0), (index) => players[index % players.length].call('create', skirmish));
  players.forEach((player) => player.close());
  return shuttle(server);
}

async function addSteps(server, size, earlier) {
  const subject = earlier ?? (await shuttle(server));
  const player = await connect(server);
  await player.call('login', { token: subject.token });
  await repeat(size - (earlier?.size ?? 0), (step) => playOn(player, subject, step));
  player.close();
  return subject;
}

const measure = (subject) => async () => {
  let server;
  const start = await millisecondsFor(async () => (server = await startServer(subject.database)));
  const player = await connect(server);
  await player.call('login', { token: subject.token });
  const lobby = await medianTime(() => Promise.all([{}, { mine: true }, { live: true }].map((filter) => player.call('matches', filter))));
  const open = await millisecondsFor(() => player.call('watch', { match: subject.match }));
  const order = await medianTime((step) => playOn(player, subject, step));
  player.close();
  await server.stop();
  return { start, lobby, open, order };
};

async function compare(runs, what, sizes, grow) {
  const [small, large] = (await smallAndLarge(sizes, grow)).map(measure);
  const all = await alternate(runs * MORE_RUNS, { small, large });
  const between = sizes.map((size) => size.toLocaleString('en')).join(' to ');
  return Object.entries(MEASURES).map(([key, title]) => [
    `${between} ${what}`,
    title,
    figure(all.small, key),
    figure(all.large, key),
    ratio(all.large, all.small, key),
  ]);
}

export const growth = async (runs) => [
  ['From', 'Measure', 'ms before', 'ms after', 'Times'],
  ...(await compare(runs, 'stored matches', [10000, 100000], addMatches)),
  ...(await compare(runs, 'steps in a match', [5000, 50000], addSteps)),
];
