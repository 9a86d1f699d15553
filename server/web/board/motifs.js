// How each kind of terrain looks. A kind is recognised by the ordinary words in its id; any other is hatched or
// lettered after its legend symbol. A motif is drawn about (0, 0), and fits a square or a hex.
import { discPath, starPath } from './plane.js';
import { darker, filled, INK, lettering, lighter, PAPER, stroked } from './paint.js';

/** @import { LegendEntry } from '../common/protocol.js' */

/**
 * @typedef {object} Look
 * @property {'water' | 'flat' | 'patch' | 'block' | 'none'} spread How its colour covers a group of places.
 * @property {(color: string, variant: number) => SVGElement[]} motif `variant` tells apart kinds that share a look.
 */

/** @type {(points: number[][], draw: (point: number[]) => string) => string} */
const each = (points, draw) => points.map(draw).join('');

/** @type {Look['motif']} */
function trees(color) {
  const at = [[-11, -11], [9, -13], [0, -1], [-12, 10], [12, 8]];
  const crowns = each(at, ([x, y]) => `M${x - 3} ${y + 4}a3.4 3.4 0 0 1 -1 -6a4 4 0 0 1 8 0a3.4 3.4 0 0 1 -1 6Z`);
  return [
    stroked(
      each(at, ([x, y]) => `M${x} ${y + 3}v5`),
      darker(color, 0.55),
      1.3,
    ),
    filled(crowns, darker(color, 0.2), { stroke: darker(color, 0.45), 'stroke-width': 0.8 }),
    filled(
      each(at, ([x, y]) => discPath([x - 1.4, y - 2], 1.5)),
      lighter(color, 0.2),
    ),
  ];
}

/** @type {Look['motif']} */
const peaks = (color) =>
  [[-7, 2, 13], [6, 16, 15]].flatMap(([x, y, r]) => [
    filled(`M${x - r} ${y}l${r} ${-r * 1.4}l${r} ${r * 1.4}Z`, lighter(color, 0.45)),
    filled(`M${x} ${y - r * 1.4}l${r} ${r * 1.4}h${-r * 0.8}l-4 ${-r * 0.5}l3 ${-r * 0.3}Z`, darker(color, 0.3)),
    stroked(`M${x - r} ${y}l${r} ${-r * 1.4}l${r} ${r * 1.4}`, darker(color, 0.58), 1.1),
  ]);

/** @type {Look['motif']} */
const houses = (color) => [
  filled(
    'M-19-19h9v16h-9zM-7-19h5v7h-5zM3-19h16v7h-16zM12-9h7v7h-7zM-19 3h7v7h-7zM3 3h7v16h-7zM-19 13h17v6h-17z',
    darker(color, 0.42),
  ),
  filled('M-7-9h5v7h-5zM3-9h6v7h-6zM-9 3h7v7h-7zM13 3h6v6h-6zM13 12h6v7h-6z', darker(color, 0.22)),
];

/** @type {(blocks: string, ruined?: boolean) => Look['motif']} */
const settlement = (blocks, ruined) => (color) => [
  filled(blocks, ruined ? PAPER : darker(color, 0.68), {
    stroke: ruined ? darker(color, 0.6) : PAPER,
    'stroke-width': ruined ? 1.3 : 0.7,
  }),
];
const TOWN = 'M-13-11h10v8h-10zM1-14h7v11h-7zM11-8h5v5h-5zM-15 1h6v6h-6zM-6 1h5v10h-5zM3 1h11v7h-11z';

/** @type {Look['motif']} */
const anchor = (color) => [
  ...houses(color, 0),
  filled(discPath([0, 0], 16), PAPER, { stroke: INK }),
  stroked(`${discPath([0, -9], 2.4)}M0-6v16M-5-3h10M-10 3q1.5 7.5 10 7.5t10-7.5`, INK, 2.2),
];

/** @type {(rows: number[]) => Look['motif']} */
const trenches = (rows) => (color, variant) => {
  const course = variant % 2 ? 'l5-5l5 5l5-5l5 5l5-5l5 5l5-5l5 5' : 'h4v-5h6v5h7v-5h6v5h7v-5h6v5h4';
  return [stroked(rows.map((y) => `M-20 ${y + 2.5}${course}`).join(''), darker(color, 0.38), 1.5)];
};

/** @type {Look['motif']} */
const craters = (color) => [
  filled(
    discPath([-10, -9], 4.5) + discPath([11, -4], 3) + discPath([-1, 12], 3.6) + discPath([5, -17], 1.6),
    darker(color, 0.08),
    {
      stroke: darker(color, 0.24),
    },
  ),
];

/** @type {(d: string, width: number, shade: number) => Look['motif']} */
const strokes = (d, width, shade) => (color) => [stroked(d, darker(color, shade), width)];

const SCATTER = [
  [-16, -15],
  [-2, -18],
  [13, -13],
  [-9, -5],
  [6, -3],
  [18, 3],
  [-17, 7],
  [-3, 9],
  [10, 15],
  [-10, 18],
];
const sand = strokes(
  each(SCATTER, ([x, y]) => `M${x} ${y}h.1`),
  2,
  0.3,
);
const stalks = strokes(
  each(SCATTER, ([x, y]) => `M${x} ${y + 3}v-6m-2.5 1l2.5 3l2.5-3`),
  0.9,
  0.35,
);
const slopes = strokes('M-17-4q7-9 14 0M2 10q7-9 14 0M5-11q4-5 8 0M-13 14q4-5 8 0', 1.1, 0.28);
const waves = strokes('M-10 0q2.5-3 5 0t5 0t5 0', 0.9, 0.07);
const HATCH = 'M-24 0l24-24M-24 24l48-48M0 24l24-24';

/** The first that matches is taken. @type {[RegExp, Look][]} */
const LOOKS = [
  [/\b(sea|lake|water)\b/, { spread: 'water', motif: waves }],
  [/\b(forest|woods?)\b/, { spread: 'patch', motif: trees }],
  [/\b(mountains?|summit)\b/, { spread: 'patch', motif: peaks }],
  [/\bhills?\b/, { spread: 'patch', motif: slopes }],
  [/\b(grain|crops)\b/, { spread: 'patch', motif: stalks }],
  [/\b(beach|sand)\b/, { spread: 'flat', motif: sand }],
  [/\b(dock|port)\b/, { spread: 'block', motif: anchor }],
  [/\b(city|buildings?)\b/, { spread: 'block', motif: houses }],
  [/\b(devastated|ruined)-town\b/, { spread: 'none', motif: settlement(TOWN, true) }],
  [/\btown\b/, { spread: 'none', motif: settlement(TOWN) }],
  [/\bvillage\b/, { spread: 'none', motif: settlement('M-7-5h5v5h-5zM1-7h5v6h-5zM-2 2h6v4h-6z') }],
  [/\bmultiple-trench\b/, { spread: 'flat', motif: trenches([-11, 11]) }],
  [/\btrench\b/, { spread: 'flat', motif: trenches([0]) }],
  [/\b(craters?|devastated)\b/, { spread: 'flat', motif: craters }],
  [/\bbridge\b/, { spread: 'none', motif: () => [] }],
];

/** @type {Record<string, Look['motif']>} */
const BY_SYMBOL = {
  '.': () => [],
  ':': strokes(
    each(
      [[-12, -12], [12, -12], [0, 0], [-12, 12], [12, 12]],
      ([x, y]) => `M${x} ${y}h.1`,
    ),
    2.2,
    0.22,
  ),
  '%': strokes(HATCH, 0.9, 0.16),
  '#': strokes(`${HATCH}M-24 0l24 24M-24-24l48 48M0-24l24 24`, 0.9, 0.2),
};

/** @type {(kind: string) => Look | undefined} */
const knownLook = (kind) => LOOKS.find(([words]) => words.test(kind))?.[1];

/** @typedef {{kind: string, color: string, fill: string, spread: Look['spread'], motif: () => SVGElement[]}} Terrain */

/** @type {(legend: Record<string, LegendEntry>) => Terrain[]} */
export function terrainLooks(legend) {
  const kinds = Object.keys(legend);
  return Object.entries(legend).map(([kind, { color, symbol }]) => {
    const known = knownLook(kind);
    const variant = kinds.filter((other) => knownLook(other) === known).indexOf(kind);
    const motif =
      known?.motif ?? BY_SYMBOL[symbol] ?? (() => [lettering(symbol, [0, 0], 18, { fill: darker(color, 0.4) })]);
    const spread = known?.spread ?? 'flat';
    // A dark colour over whole places would drown its own pattern.
    const green = parseInt(color.slice(3, 5), 16);
    const fill = lighter(color, spread === 'block' ? 0.5 : Math.max(0, (0xb8 - green) / 110));
    return { kind, color, fill, spread, motif: () => motif(color, variant) };
  });
}

/**
 * A feature of an area, or a goal, as a badge of radius 10.
 * @type {(key: LegendEntry, kind: string) => SVGElement[]}
 */
export function emblem({ color, symbol }, kind) {
  const edge = { stroke: darker(color, 0.5), 'stroke-width': 1 };
  if (/\b(victory|objective)\b/.test(kind))
    return [filled(starPath([0, 0.5], 12, 5, 0.48), lighter(color, 0.15), edge)];
  const sign =
    symbol === '^' ? filled('M-6 4l6-10l6 10z', PAPER) : lettering(symbol, [0, 0], 13, { fill: PAPER, class: 'bold' });
  return [filled(discPath([0, 0], 9.5), color, edge), sign];
}
