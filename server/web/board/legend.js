// The key to a board: its terrain, lines, counters and marks, each drawn as on the map.
import { h, svg } from '../common/dom.js';
import { drawCounter, markBadge } from './counter.js';
import { terrainsOf } from './ground.js';
import { placeMark, sideToken } from './holdings.js';
import { KEY_HELP } from './keys.js';
import { lineSample } from './lines.js';
import { emblem, terrainLooks } from './motifs.js';
import { GOAL } from './names.js';
import { filled, PAPER } from './paint.js';

/** @import { Board } from '../common/protocol.js' */

const TILE = 'M-24-24h48v48h-48z';

/** @type {(title: string, reach: number, parts: SVGElement[]) => HTMLElement} */
function entry(title, reach, parts) {
  const viewBox = [-reach, -reach, 2 * reach, 2 * reach].join(' ');
  return h('li', {}, svg('svg', { viewBox, 'aria-hidden': 'true' }, parts), title);
}

/** @type {(board: Board) => HTMLElement[]} */
function terrainEntries({ legend: { terrain: keys }, places, geometry, regions }) {
  const all = Object.values(places);
  const used = new Set(all.flatMap(terrainsOf));
  const entries = terrainLooks(keys)
    .filter(({ kind }) => used.has(kind))
    .map(({ kind, fill, motif }) => {
      const key = keys[kind];
      const isBadge = geometry.kind === 'area' && !all.some(({ terrain }) => terrain === kind);
      return isBadge ? entry(key.title, 14, emblem(key, kind)) : entry(key.title, 24, [filled(TILE, fill), ...motif()]);
    });
  const hasGoals = regions.some(({ kind }) => kind === 'objective');
  return hasGoals ? [...entries, entry(GOAL.title, 14, emblem(GOAL, 'objective'))] : entries;
}

/** @type {(board: Board) => HTMLElement[]} */
const lineEntries = (board) =>
  /** @type {const} */ (['borders', 'links']).flatMap((part) =>
    Object.entries(board.legend[part])
      .filter(([kind]) => board[part].some((edge) => edge.kind === kind))
      .map(([kind, { title, color }]) => entry(title, 20, [filled(TILE, PAPER), ...lineSample(kind, color)])),
  );

/** @type {(board: Board) => HTMLElement} */
export function legend(board) {
  const { pieces, marks, place_marks: placeMarks = {} } = board.legend;
  /** @type {(title: string, side: string, kind: string, seen?: string) => HTMLElement} */
  const counter = (title, side, kind, seen) =>
    entry(title, 22, [drawCounter(board, { side, kind, name: '', label: '', face: '', seen })]);
  const [{ id: firstSide }] = board.sides;
  const [firstKind] = Object.keys(pieces);
  const parts = {
    Sides: board.sides.flatMap(({ id, title }) => [
      counter(title, id, firstKind),
      entry(`Control: ${title}`, 14, [sideToken(board, id, 7)]),
    ]),
    Map: [...terrainEntries(board), ...lineEntries(board)],
    Counters: [
      ...Object.entries(pieces).map(([kind, { title }]) => counter(title, firstSide, kind)),
      ...(marks.hidden ? [counter('Where a hidden piece was last seen', firstSide, firstKind, 'here')] : []),
    ],
    'Marks on counters': Object.entries(marks).map(([mark, { title }]) => entry(title, 8, markBadge(board, mark))),
    'Marks on the map': Object.entries(placeMarks).map(([mark, { title }]) => entry(title, 11, placeMark(board, mark))),
  };
  const lists = Object.entries(parts).filter(([, entries]) => entries.length);
  return h(
    'div',
    { class: 'board-legend' },
    lists.map(([title, entries]) => [h('h3', {}, title), h('ul', {}, entries)]),
    h('h3', {}, 'Keys'),
    h('p', {}, KEY_HELP),
  );
}
