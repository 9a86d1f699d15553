// A turn of each game on the full screen, with the cursor, the mouse and the shortcuts alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Desk } from './support/desk.js';
import { Relay } from './support/relay.js';
import { startServer } from './support/server.js';

const MAP_COLUMNS = 51;
const GAMES = [
  { game: 'tactics-ii', scenario: 'skirmish', phase: 'movement', board: /· +· ┃/ },
  { game: 'royal-tank-corps', scenario: 'first-days', phase: 'action', board: /\d+B.? Havrinc/ },
  { game: 'red-poppies', scenario: 'nimy', phase: 'commands', board: /~~~~~\/ [A-Z]06 \\~~~~~/ },
  { game: 'operation-michael', scenario: 'french-flank', phase: 'movement', board: /\\_____\/\d\d\.\d\d\\/ },
];

/** The cells of the map that hold this glyph. */
function cellsWith(screen, glyph) {
  const rows = screen.split('\n').slice(0, -5);
  const cells = rows.flatMap((row, y) => [...row.slice(0, MAP_COLUMNS)].map((found, x) => ({ found, x, y })));
  return cells.filter(({ found, y }) => y > 0 && found === glyph);
}

/** Picks what the cursor stands on, and steps through what may follow as far as a place. */
async function moveByCursor(desk) {
  const [, subject] = await desk.lineShows('move (\\S+)');
  await desk.terminal.press('Enter');
  await desk.terminal.shows(/Esc cancel/);
  let [, line] = await desk.lineShows('(.+?)');
  const isMove = ([verb, , place]) => verb === 'move' && place && !desk.view.pieces[place];
  do {
    await desk.terminal.press('Tab');
    [, line] = await desk.lineShows(`(?!${line}$)(.+?)`);
  } while (!isMove(line.split(' ')));
  const { text, warnings } = await desk.call('preview', { order: line });
  await desk.terminal.shows(new RegExp(`─ Order ─+\n.{${MAP_COLUMNS}}│${text.split(' ')[0]}`));
  await desk.terminal.press(...(warnings?.length ? ['Enter', 'Enter'] : ['Enter']));
  return { subject, line };
}

/** Clicks what the cursor stands on, then the nearest empty place that is lit, and then again or on "Enter sends". */
async function moveByMouse(desk) {
  await desk.lineShows('move \\S+');
  const [cursor] = cellsWith(await desk.terminal.screen(), '>');
  await desk.terminal.click({ x: cursor.x + 2, y: cursor.y });
  await desk.terminal.shows(/Esc cancel/);
  const [, subject] = await desk.lineShows('move (\\S+).*');
  const distance = ({ x, y }) => Math.hypot(x - cursor.x, 2 * (y - cursor.y));
  const screen = await desk.terminal.screen();
  const around = ({ x, y }) => screen.split('\n').slice(y - 1, y + 2).map((row) => row.slice(Math.max(x - 6, 0), x + 4));
  const lit = cellsWith(screen, '*').filter((cell) => !/[[\](){}>]/.test(around(cell).join('')));
  const [target] = lit.sort((a, b) => distance(a) - distance(b));
  await desk.terminal.click(target);
  const [shown, line] = await desk.lineShows(`(move ${subject} [A-Z]?[\\d.-]+)`);
  if (shown.endsWith('Enter sends')) await desk.terminal.clickOn(/Enter sends/);
  else await desk.terminal.click(target);
  return { subject, line };
}

const verbsOf = async (desk) => (await desk.call('options', { prefix: '' })).words.map(({ word }) => word);

/** With `>` where a question can be passed, and with `=` where it cannot. */
async function passUntil(desk, done) {
  while (!(await done())) {
    const key = (await desk.call('options', { prefix: 'end' })).complete ? '>' : '=';
    const seen = desk.connection.notices('diff').length;
    await desk.terminal.press(key, 'Enter');
    await desk.sees(() => desk.connection.notices('diff').length > seen);
    await desk.connection.sync();
  }
}

for (const { game, scenario, phase, board } of GAMES) {
  test(`a turn of ${game} is played by pointing`, async (t) => {
    const server = await startServer(t);
    const relay = await Relay.to(t, server);
    const desk = await Desk.open(t, server, { game, scenario, side: 'both' }, { via: relay });
    await desk.terminal.shows(board);
    for (const as of (await desk.call('board')).sides.map(({ id }) => id)) await desk.call('watch', { as });
    const mayMove = async () => desk.view.phase === phase && (await verbsOf(desk))[0] === 'move';

    for (const move of [moveByCursor, moveByMouse]) {
      await passUntil(desk, mayMove);
      await desk.settle();
      await desk.call('watch', { as: Object.keys(desk.view.waiting)[0] });
      const before = structuredClone(desk.view.pieces);
      const { subject, line } = await move(desk);
      const movers = Object.keys(before).filter((id) => id === subject || before[id].at === subject);
      await desk.sees(({ pieces }) => movers.some((id) => pieces[id]?.at !== before[id].at));
      assert.equal(relay.requests.findLast(({ method }) => method === 'order').params.order.trim(), line);
    }
    const { turn } = desk.view;
    await passUntil(desk, () => desk.view.turn > turn);
    await desk.terminal.shows(new RegExp(`^ Turn ${turn + 1},`));
    await desk.terminal.press('C-d');
    await desk.terminal.exitsCleanly();
  });
}
