// The lettering of the map: places' names, regions, and the numbers of squares and hexes.
import { svg } from '../common/dom.js';
import { terrainsOf } from './ground.js';
import { emblem } from './motifs.js';
import { bearing, between, boxAround, boxHolds, chain, distance, loopsPath, middleOf, toward } from './plane.js';
import { darker, filled, INK, lettering, placed, stroked } from './paint.js';

/** @import { Region } from '../common/protocol.js' */
/** @import { Cell, Ground } from './ground.js' */

export const GOAL = { title: 'Objective', symbol: '*', color: '#e3aa12' };
/** How many edges of a river its name runs beside. */
const RIVER_NAME_EDGES = 4;

/**
 * Where an area's number stands. Its name is below that, and its counters around them.
 * @type {(cell: Cell) => number[]}
 */
export const plateOf = ({ centre: [x, y], box }) => [x, y - Math.min(44, (y - box.top) * 0.42)];

/** A long name breaks at the space or hyphen nearest its middle. @type {(name: string) => string[]} */
export function nameLines(name) {
  const off = (/** @type {number} */ at) => Math.abs(at - name.length / 2);
  const [at] = [...name.matchAll(/[ -]/g)].map(({ index = 0 }) => index + 1).sort((a, b) => off(a) - off(b));
  return name.length > 15 && at ? [name.slice(0, at).trim(), name.slice(at)] : [name];
}

/** @type {(ground: Ground, cell: Cell) => SVGElement} */
function areaName({ board }, cell) {
  const badges = (cell.place.features ?? []).map((kind, i) =>
    placed([(i % 2 ? -1 : 1) * (27 + 22 * Math.floor(i / 2)), 0], ...emblem(board.legend.terrain[kind], kind)),
  );
  const lines = nameLines(cell.place.name ?? '').map((line, i) =>
    lettering(line, [0, 23 + i * 14], 14, { class: 'name area-name' }),
  );
  return placed(plateOf(cell), ...badges, ...lines);
}

/**
 * One name for all the cells that bear it: over a city of several, or at the foot of one.
 * @type {(name: string, cells: Cell[]) => SVGElement}
 */
function gridName(name, cells) {
  const box = boxAround(cells.flatMap((cell) => cell.outline));
  const [x] = middleOf(box);
  if (cells.length > 2) return lettering(name.toUpperCase(), [x, box.top - 15], 22, { class: 'name city-name' });
  const isTown = terrainsOf(cells[0].place).some((kind) => /\b(city|town)\b/.test(kind));
  return lettering(name, [x, box.bottom - 6], isTown ? 13 : 9.5, {
    class: isTown ? 'name town-name' : 'name small-name',
  });
}

/**
 * Beside the straightest stretch near the middle of a river, and along it.
 * @type {(name: string, line: number[][], color: string) => SVGElement}
 */
function riverName(name, line, color) {
  const span = Math.min(line.length - 1, RIVER_NAME_EDGES);
  const stretches = line.slice(span).map((end, i) => {
    const offCentre = Math.abs(i - (line.length - 1 - span) / 2) / line.length;
    return { points: line.slice(i, i + span + 1), merit: distance(line[i], end) * (1 - offCentre / 2) };
  });
  const { points } = stretches.reduce((a, b) => (b.merit > a.merit ? b : a));
  const middle = between(points[0], points[span]);
  const angle = ((bearing(points[0], points[span]) + 450) % 180) - 90;
  const [sine, cosine] = [Math.sin, Math.cos].map((of) => of((angle * Math.PI) / 180));
  const bulge = Math.max(...points.map(([x, y]) => (x - middle[0]) * sine - (y - middle[1]) * cosine));
  // What is in brackets only tells two reaches of one river apart.
  const text = lettering(name.replace(/ \(.*/, ''), [0, -bulge - 15], 14, {
    class: 'name river-name',
    fill: darker(color, 0.3),
  });
  return svg('g', { transform: `translate(${middle}) rotate(${angle})` }, text);
}

/** @type {(ground: Ground) => SVGElement[]} */
function riverNames(ground) {
  const { borders, legend } = ground.board;
  return [...new Set(borders.flatMap(({ name }) => name ?? []))].flatMap((name) => {
    const own = borders.filter((border) => border.name === name);
    const lines = chain(own.flatMap(({ between: [a, b] }) => ground.edgesBetween(a, b)));
    const [longest] = lines.sort((a, b) => b.length - a.length);
    return longest?.length > 2 ? riverName(name, longest, legend.borders[own[0].kind].color) : [];
  });
}

/** @type {(ground: Ground) => SVGElement} */
export function drawNames(ground) {
  const cells = [...ground.cells.values()];
  if (ground.kind === 'area') return svg('g', {}, riverNames(ground), ...cells.map((cell) => areaName(ground, cell)));
  /** @type {{name: string, cells: Cell[]}[]} */
  const groups = [];
  for (const cell of cells) {
    const { name } = cell.place;
    if (!name) continue;
    const isNear = (/** @type {Cell} */ other) => boxHolds(boxAround([other.centre], ground.pitch[1] * 3), cell.centre);
    const group = groups.find((other) => other.name === name && other.cells.some(isNear));
    if (group) group.cells.push(cell);
    else groups.push({ name, cells: [cell] });
  }
  return svg('g', {}, riverNames(ground), ...groups.map((group) => gridName(group.name, group.cells)));
}

/**
 * A city is plain from its terrain, and set-up areas only clutter a battle.
 * @type {(region: Region, phase?: string) => boolean}
 */
export const regionMatters = ({ kind }, phase) => kind === phase || (kind !== 'set-up' && kind !== 'city');

/** @type {(ground: Ground, region: Region, taken: Set<Cell>) => SVGElement[]} */
function drawRegion(ground, region, taken) {
  const cells = ground.cellsOf(region.places);
  if (!cells.length) return [];
  if (region.kind === 'objective') {
    // Inside the edges, where wire or a stream may run.
    const rings = cells.map(({ centre, outline }) => outline.map((corner) => toward(corner, centre, 5)));
    const stars = cells.map(({ centre: [, y], box }) =>
      svg(
        'g',
        { transform: `translate(${box.right - 9} ${y})` },
        svg('g', { class: 'goal' }, emblem(GOAL, region.kind)),
      ),
    );
    return [stroked(loopsPath(rings), darker(GOAL.color, 0.35), 1.2), ...stars];
  }
  const color = ground.board.sides.find(({ id }) => id === region.side)?.color ?? INK;
  const dots = { stroke: color, 'stroke-width': 2.6, 'stroke-dasharray': '0.1 5.5' };
  const outline = filled(loopsPath(ground.outlineOf(cells)), color, { 'fill-opacity': 0.06, ...dots });
  const free = cells.filter((cell) => !taken.has(cell) && !cell.place.name);
  if (ground.kind === 'area' || !free.length) return [outline];
  const home = ground.nearest(middleOf(boxAround(cells.map((cell) => cell.centre))), free);
  taken.add(home);
  const lines = nameLines(region.name.replace(/^the /, '')).map((line, i, all) =>
    lettering(line, [0, (i - (all.length - 1) / 2) * 10], 9, { class: 'name region-name', fill: darker(color, 0.2) }),
  );
  return [outline, placed(home.centre, ...lines)];
}

/** @type {(ground: Ground, regions: Region[]) => SVGElement[]} */
export function drawRegions(ground, regions) {
  /** Cells that already hold a region's name. @type {Set<Cell>} */
  const taken = new Set();
  return regions.flatMap((region) => drawRegion(ground, region, taken));
}

/**
 * Only for the cells in sight: a large map has thousands.
 * @type {(ground: Ground, sight: import('./plane.js').Box) => SVGElement[]}
 */
export const drawNumbers = (ground, sight) =>
  [...ground.cells.values()]
    .filter((cell) => boxHolds(sight, cell.centre))
    .map(({ id, centre, box }) => lettering(id, [centre[0], box.top + 5.5], 6.5));
