// What parts places (rivers, wire) and what joins them (roads, railways, trenches, bridges).
import { svg } from '../common/dom.js';
import { bearing, between, chain, distance, linesPath } from './plane.js';
import { darker, filled, lighter, PAPER, stroked } from './paint.js';

/** @import { Ground } from './ground.js' */
/** @import { Point } from './plane.js' */
/** @typedef {(lines: Point[][], color: string) => SVGElement[]} Pen */

/** Points at even steps along each segment. @type {(line: Point[], step: number) => {point: Point, angle: number}[]} */
const along = (line, step) =>
  line.slice(1).flatMap((to, i) => {
    const count = Math.max(1, Math.round(distance(line[i], to) / step));
    const angle = (bearing(line[i], to) * Math.PI) / 180;
    return Array.from({ length: count }, (_, n) => ({ point: between(line[i], to, (n + 0.5) / count), angle }));
  });

/** @type {(width: number) => Pen} */
const waterway = (width) => (lines, color) => {
  const d = linesPath(lines, 16);
  return [stroked(d, darker(color, 0.15), width), stroked(d, lighter(color, 0.42), width - 2.4)];
};

/** @type {Pen} */
function wire(lines, color) {
  const barbs = lines
    .flatMap((line) => along(line, 8.5))
    .map(({ point: [x, y] }) => `M${x - 2.5} ${y - 2.5}l5 5m0-5l-5 5`);
  return [stroked(linesPath(lines) + barbs.join(''), color, 1.1)];
}

/** @type {Pen} */
function trench(lines, color) {
  const zigzags = lines.map((line) => [
    line[0],
    ...along(line, 7.5).map(({ point: [x, y], angle }, n) => {
      const swing = n % 2 ? 2.6 : -2.6;
      return [x - swing * Math.sin(angle), y + swing * Math.cos(angle)];
    }),
    line[line.length - 1],
  ]);
  const d = linesPath(zigzags);
  return [stroked(d, lighter(color, 0.55), 5), stroked(d, color, 2.2)];
}

/** @type {Pen} */
function railway(lines, color) {
  const d = linesPath(lines, 40);
  return [
    stroked(d, darker(color, 0.2), 4.4),
    stroked(d, PAPER, 2.2, { 'stroke-dasharray': '9 9', 'stroke-linecap': 'butt' }),
  ];
}

/** @type {Pen} */
function road(lines, color) {
  const d = linesPath(lines, 26);
  return [stroked(d, PAPER, 5.4, { 'stroke-opacity': 0.7 }), stroked(d, color, 2.8, { class: 'road' })];
}

/** Across the middle of each line, which is the edge that it spans. @type {Pen} */
const bridges = (edges, color) =>
  edges.map(([a, b]) =>
    svg(
      'g',
      { transform: `translate(${between(a, b)}) rotate(${bearing(a, b) + 90})` },
      filled('M-8-4.5h16v9h-16z', PAPER),
      stroked('M-12-8l4 3.5h16l4-3.5M-12 8l4-3.5h16l4 3.5', color, 1.8),
    ),
  );

/** @type {Pen} */
const dashes = (lines, color) => [stroked(linesPath(lines), color, 3, { 'stroke-dasharray': '7 6' })];

const BRIDGE = /\b(bridge|ford)\b/;

/** @type {[RegExp, Pen][]} */
const PENS = [
  [/\b(stream|brook)\b/, waterway(5)],
  [/\b(river|canal|water)\b/, waterway(8)],
  [/\bwire\b/, wire],
  [/\btrench\b/, trench],
  [/\brail(way|road)?\b/, railway],
  [/\b(road|track)\b/, road],
  [BRIDGE, bridges],
];

/** @type {(kind: string) => Pen} */
const penFor = (kind) => PENS.find(([words]) => words.test(kind))?.[1] ?? dashes;

/** A short stretch about (0, 0), for the legend. @type {(kind: string, color: string) => SVGElement[]} */
export const lineSample = (kind, color) =>
  penFor(kind)(
    BRIDGE.test(kind)
      ? [
          [[0, -9], [0, 9]],
        ]
      : [
          [[-22, 0], [22, 0]],
        ],
    color,
  );

/** @type {(ground: Ground, pair: string[]) => Point[][]} */
function linkSegments(ground, pair) {
  const ends = ground.cellsOf(pair).map((cell) => cell.centre);
  if (ends.length < 2) return [];
  const [edge] = ground.kind === 'area' ? ground.edgesBetween(pair[0], pair[1]) : [];
  return edge ? ends.map((end) => [end, between(edge[0], edge[1])]) : [ends];
}

/** @type {(ground: Ground) => SVGElement} */
export function drawLines(ground) {
  const { borders, links, legend } = ground.board;
  /** @type {(list: typeof links, test: (kind: string) => boolean) => string[][]} */
  const pairs = (list, test) => list.filter(({ kind }) => test(kind)).map((entry) => entry.between);
  const edges = (/** @type {string[][]} */ list) => list.flatMap(([a, b]) => ground.edgesBetween(a, b));
  const [waters, decks, ways] = [svg('g'), svg('g'), svg('g')];
  for (const [kind, { color }] of Object.entries(legend.borders)) {
    waters.append(...penFor(kind)(chain(edges(pairs(borders, (other) => other === kind))), color));
  }
  for (const [kind, { color }] of Object.entries(legend.links)) {
    const pen = penFor(kind);
    const own = pairs(links, (other) => other === kind);
    if (pen === bridges) {
      decks.append(...pen(edges(own), color));
      continue;
    }
    // A road runs on over the bridges that it comes to.
    const reached = new Set(pen === road ? own.flat() : []);
    const known = new Set(own.map((pair) => String([...pair].sort())));
    const spans = pairs(links, (other) => BRIDGE.test(other)).filter(
      (pair) => pair.some((end) => reached.has(end)) && !known.has(String([...pair].sort())),
    );
    ways.append(...pen(chain([...own, ...spans].flatMap((pair) => linkSegments(ground, pair))), color));
  }
  return svg('g', {}, waters, decks, ways);
}
