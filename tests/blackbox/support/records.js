// Matches of any game with battles in them, and their records.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './cleanup.js';
import { CLIENT, run, SERVER } from './programs.js';
import { TeamMatch } from './teams.js';

/** In each the armies meet early. */
export const SCENARIOS = [
  { game: 'tactics-ii', scenario: 'skirmish', sides: ['red', 'blue'] },
  { game: 'royal-tank-corps', scenario: 'first-days', sides: ['british', 'german'] },
  { game: 'red-poppies', scenario: 'nimy', sides: ['allied', 'central'] },
  { game: 'operation-michael', scenario: 'butlers-defense', sides: ['german', 'allied'] },
];

/** A match whose commanders are named for their sides. `players` may have their connections already. */
export async function openMatch(server, { game, scenario, sides }, params = {}, players = {}) {
  const match = Object.assign(new TeamMatch(server), { sides, players });
  const { invite } = await match.create(sides[0], { game, scenario, side: sides[0], ...params });
  await match.join(sides[1], invite);
  return match;
}

export const eventsOf = (steps) => steps.flatMap(({ events }) => events);

/** How many events with dice have reached that player. */
export const throwsSeen = (match, name) =>
  eventsOf(match.players[name].notices('diff').filter((diff) => diff.match === match.id)).filter(({ dice }) => dice)
    .length;

/** The commanders give `choose(side)`, until `done(orders given)` or the end of the match. */
export async function playOn(match, choose, done) {
  for (let given = 0, last = match.sides[1]; ; given++) {
    const { waiting = {} } = given ? match.view(last) : await match.look(last);
    last = match.sides.find((side) => waiting[side]);
    if (!last || done(given)) return;
    await match.call(last, 'order', { order: await choose(last) });
  }
}

/** A new file that holds the value. */
export function saved(t, value) {
  const file = join(scratchFolder(t), 'saved.json');
  writeFileSync(file, JSON.stringify(value));
  return file;
}

async function verifyWith(t, program, record) {
  const { code, stdout } = await run(t, program, ['verify', saved(t, record), '--json']);
  return { code, ...JSON.parse(stdout) };
}

/** Each gives the program's `--json` report, with its exit `code`. */
export const checkDice = (t, record) => verifyWith(t, CLIENT, record);
export const reReferee = (t, record) => verifyWith(t, SERVER, record);
