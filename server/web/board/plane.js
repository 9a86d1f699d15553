// Points, polygons and the path data that draws them.

/** @typedef {number[]} Point x, and y downwards */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** @type {(a: Point, b: Point, share?: number) => Point} */
export const between = (a, b, share = 0.5) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** @type {(from: Point, to: Point, length: number) => Point} */
export const toward = (from, to, length) => between(from, to, length / (distance(from, to) || 1));

/** In degrees. @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * @param {Point[]} points
 * @param {number} [margin]
 * @returns {Box}
 */
export function boxAround(points, margin = 0) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x - margin);
    box.top = Math.min(box.top, y - margin);
    box.right = Math.max(box.right, x + margin);
    box.bottom = Math.max(box.bottom, y + margin);
  }
  return box;
}

/** @type {(box: Box) => Point} */
export const middleOf = (box) => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];

/** @type {(box: Box, point: Point) => boolean} */
export const boxHolds = (box, [x, y]) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** @type {(polygon: Point[]) => Point[][]} */
export const edgesOf = (polygon) => polygon.map((point, i) => [point, polygon[(i + 1) % polygon.length]]);

/** @type {(polygon: Point[]) => Point[]} */
export function clockwise(polygon) {
  const area = edgesOf(polygon).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0);
  return area < 0 ? [...polygon].reverse() : polygon;
}

/** @type {(polygon: Point[], point: Point) => boolean} */
export function encloses(polygon, [x, y]) {
  const crossed = edgesOf(polygon).filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]),
  );
  return crossed.length % 2 === 1;
}

/**
 * Joins segments end to end. A line stops where three meet, unless `directed`: then segments are followed only
 * forwards, and the edges of a shape come out as closed loops.
 * @param {Point[][]} segments
 * @param {boolean} [directed]
 * @returns {Point[][]}
 */
export function chain(segments, directed = false) {
  /** @type {Map<string, Point[][]>} */
  const meeting = new Map();
  for (const segment of segments) {
    for (const key of (directed ? [segment[0]] : segment).map(String)) {
      meeting.set(key, [...(meeting.get(key) ?? []), segment]);
    }
  }
  const unused = new Set(segments);
  /** @param {Point[]} line */
  const extend = (line) => {
    for (;;) {
      const end = String(line[line.length - 1]);
      const here = meeting.get(end) ?? [];
      const next = here.find((segment) => unused.has(segment));
      if (!next || (!directed && here.length > 2)) return line;
      unused.delete(next);
      line.push(String(next[0]) === end ? next[1] : next[0]);
    }
  };
  const lines = [];
  for (const segment of unused) {
    unused.delete(segment);
    const line = extend([...segment]);
    lines.push(directed ? line.slice(1) : extend(line.reverse()));
  }
  return lines;
}

/** @type {(point: Point) => string} */
const pair = ([x, y]) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** @type {(before: Point, corner: Point, after: Point, radius: number) => string} */
function bend(before, corner, after, radius) {
  if (!radius) return pair(corner);
  const [start, end] = [before, after].map((to) => toward(corner, to, Math.min(radius, distance(corner, to) / 2)));
  return `${pair(start)}Q${pair(corner)} ${pair(end)}`;
}

/** Path data for open lines, with corners rounded. @type {(lines: Point[][], radius?: number) => string} */
export const linesPath = (lines, radius = 0) =>
  lines
    .map((line) => line.map((p, i) => (i && line[i + 1] ? bend(line[i - 1], p, line[i + 1], radius) : pair(p))))
    .map((parts) => `M${parts.join('L')}`)
    .join('');

/** The same for closed ones. @type {(loops: Point[][], radius?: number) => string} */
export const loopsPath = (loops, radius = 0) =>
  loops
    .map((loop) => loop.map((p, i) => bend(loop[i ? i - 1 : loop.length - 1], p, loop[(i + 1) % loop.length], radius)))
    .map((parts) => `M${parts.join('L')}Z`)
    .join('');

/** @type {(point: Point, radius: number) => string} */
export const discPath = ([x, y], r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

/** @type {(centre: Point, radius: number, points?: number, waist?: number) => string} */
export function starPath([x, y], radius, points = 5, waist = 0.42) {
  const tips = Array.from({ length: points * 2 }, (_, i) => {
    const [reach, angle] = [i % 2 ? radius * waist : radius, (Math.PI * i) / points];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return loopsPath([tips]);
}
