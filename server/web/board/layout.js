// Where the counters of one place stand: piled in a square or hex, or side by side around an area's name.
import { COUNTER } from './counter.js';
import { nameLines, plateOf } from './names.js';
import { distance, encloses } from './plane.js';

/** @import { Cell } from './ground.js' */
/** @import { Point } from './plane.js' */
/** @typedef {{point: Point, scale: number}} Spot */

/** How many counters of a pile show their edges. */
const SHOWN = 4;
const STAGGER = 3;
const AREA_SCALES = [1.2, 1.1, 1, 0.88, 0.76, 0.66, 0.56, 0.46, 0.36];

/** From the top down. @type {(centre: Point, count: number, scale: number) => Spot[]} */
function pile([x, y], count, scale) {
  const deepest = Math.min(count, SHOWN) - 1;
  return Array.from({ length: count }, (_, level) => {
    const shift = (Math.min(level, deepest) - deepest / 2) * STAGGER * scale;
    return { point: [x + shift, y + shift], scale };
  });
}

/**
 * A pile for each side, so that neither hides the other.
 * @param {Cell} cell
 * @param {string[]} sides Of each counter, in order.
 * @param {number} scale
 * @returns {Spot[]}
 */
export function stackSpots({ centre: [x, y] }, sides, scale) {
  const present = [...new Set(sides)].sort();
  const piles = present.map((side, i) => {
    const count = sides.filter((other) => other === side).length;
    const shift = i ? 1 : -1;
    return present.length > 1 ? pile([x + shift * 12, y + shift * 7], count, scale * 0.72) : pile([x, y], count, scale);
  });
  return sides.map((side) => /** @type {Spot} */ (piles[present.indexOf(side)].shift()));
}

/**
 * The points of a lattice where a counter is wholly inside the area and clear of its name.
 * @type {(cell: Cell, scale: number, shift: number) => Point[]}
 */
function room(cell, scale, shift) {
  const step = (COUNTER + 4) * scale;
  const half = step / 2;
  const [x, y] = plateOf(cell);
  const lines = nameLines(cell.place.name ?? '');
  const plate = {
    reach: Math.max(40, ...lines.map((line) => line.length * 4.7)),
    top: y - 15,
    bottom: y + 18 + lines.length * 14,
  };
  const points = [];
  const first = plate.bottom + half - Math.ceil((plate.bottom - cell.box.top) / step) * step;
  const left = x + shift * step - Math.ceil((x - cell.box.left) / step) * step;
  for (let py = first; py < cell.box.bottom; py += step) {
    for (let px = left; px < cell.box.right; px += step) {
      const onPlate = Math.abs(px - x) < plate.reach + half && py + half > plate.top && py - half < plate.bottom - 1;
      const corners = [
        [px - half, py - half],
        [px + half, py - half],
        [px + half, py + half],
        [px - half, py + half],
      ];
      if (!onPlate && corners.every((corner) => encloses(cell.outline, corner))) points.push([px, py]);
    }
  }
  return points;
}

/**
 * As large as fits, close under the name, and from left to right so that a side's counters keep together.
 * @type {(cell: Cell, count: number) => Spot[]}
 */
export function areaSpots(cell, count) {
  const [x, y] = plateOf(cell);
  // Height counts for more, so that counters form rows before columns.
  const away = (/** @type {Point} */ point) => distance([point[0], point[1] * 1.6], [x, (y + 56) * 1.6]);
  const spread = (/** @type {Point[]} */ points) => points.reduce((sum, point) => sum + away(point), 0);
  for (const scale of AREA_SCALES) {
    const [best] = [0, 0.5]
      .map((shift) =>
        room(cell, scale, shift)
          .sort((a, b) => away(a) - away(b))
          .slice(0, count),
      )
      .filter((points) => points.length === count)
      .sort((a, b) => spread(a) - spread(b));
    if (best) return best.sort((a, b) => a[0] - b[0] || a[1] - b[1]).map((point) => ({ point, scale }));
  }
  return pile(cell.centre, count, 1);
}
