// The map's ground: each terrain as one shape for all its places, under a pattern that keeps step with the grid.
import { svg } from '../common/dom.js';
import { aboutHex, terrainsOf } from './ground.js';
import { terrainLooks } from './motifs.js';
import { linesPath, loopsPath } from './plane.js';
import { darker, filled, freshId, INK, lighter, PAPER, placed, stroked } from './paint.js';

/** @import { Cell, Ground } from './ground.js' */
/** @import { Terrain } from './motifs.js' */

/** From the bottom up. */
const SPREADS = ['water', 'flat', 'patch', 'block', 'none'];

/** @type {(ground: Ground, terrain: Terrain, d: string) => SVGElement[]} */
function patterned(ground, terrain, d) {
  if (!terrain.motif().length) return [];
  const id = freshId();
  const [width, height] = [ground.pitch[0] * 2, ground.pitch[1]];
  const copies = [0, 1, 2].flatMap((column) =>
    [0, 1].map((row) => placed(ground.centreAt(row, column), ...terrain.motif())),
  );
  const lowered = [0, 1, 2].map((column) => ground.centreAt(-1, column)).filter(([, y]) => y > -height);
  copies.push(...lowered.map((point) => placed(point, ...terrain.motif())));
  return [svg('pattern', { id, width, height, patternUnits: 'userSpaceOnUse' }, ...copies), filled(d, `url(#${id})`)];
}

/**
 * Not where a link of the same kind, such as a trench, already shows it.
 * @type {(ground: Ground, terrain: Terrain, cells: Cell[]) => SVGElement[]}
 */
function motifsOn(ground, terrain, cells) {
  const linked = new Set(
    ground.board.links.filter(({ kind }) => kind === terrain.kind).flatMap((link) => link.between),
  );
  const others = cells.filter(({ id }) => !linked.has(id));
  return others.length ? patterned(ground, terrain, loopsPath(ground.outlineOf(others))) : [];
}

/**
 * Outlines that block sight, exactly as given.
 * @type {(ground: Ground, terrain: Terrain, cells: Cell[]) => SVGElement[]}
 */
function sightShapes(ground, terrain, cells) {
  const shapes = cells.flatMap(({ centre, place }) =>
    (place.shapes ?? []).filter(({ kind }) => kind === terrain.kind).map(({ outline }) => aboutHex(centre, outline)),
  );
  if (!shapes.length) return [];
  const d = loopsPath(shapes);
  // The fill hides the inner half of the line, and so the seams between shapes that touch.
  return [
    stroked(d, darker(terrain.color, 0.45), 1.6),
    filled(d, terrain.fill, { stroke: terrain.fill, 'stroke-width': 0.3, 'data-shapes': terrain.kind }),
    ...patterned(ground, terrain, d),
  ];
}

/**
 * @param {Ground} ground
 * @param {Terrain} terrain
 * @param {Cell[]} cells
 * @param {Set<Cell>} colored Cells whose colour already says something: a later terrain adds only its pattern.
 */
function spreadOver(ground, terrain, cells, colored) {
  if (!cells.length) return [];
  const { spread, color, fill } = terrain;
  const bare = spread === 'block' ? cells : cells.filter((cell) => !colored.has(cell));
  const loops = ground.outlineOf(bare);
  const parts = [];
  if (spread === 'patch')
    parts.push(filled(loopsPath(loops, 15), fill, { stroke: darker(color, 0.22), 'stroke-width': 1.2 }));
  if (spread === 'block')
    parts.push(filled(loopsPath(loops), fill, { stroke: darker(color, 0.6), 'stroke-width': 1.4 }));
  if (spread === 'flat') parts.push(filled(loopsPath(loops), fill));
  if (spread !== 'none') for (const cell of cells) colored.add(cell);
  return [...parts, ...motifsOn(ground, terrain, cells)];
}

/**
 * The sea, paling towards the land's shore.
 * @type {(ground: Ground, water: Terrain, sheet: string, shore: string) => SVGElement}
 */
function sea(ground, water, sheet, shore) {
  const shallows = [64, 40, 18].map((width, i) => stroked(shore, lighter(water.color, 0.12 + 0.16 * i), width));
  return clipped(sheet, filled(sheet, water.color), ...patterned(ground, water, sheet), ...shallows);
}

/** @type {(d: string, ...children: SVGElement[]) => SVGElement} */
function clipped(d, ...children) {
  const id = freshId();
  return svg('g', { 'clip-path': `url(#${id})` }, svg('clipPath', { id }, svg('path', { d })), ...children);
}

/** The terrains that the map has, from the bottom up. @type {(ground: Ground) => (Terrain & {cells: Cell[]})[]} */
function terrainsOn(ground) {
  // An area's features are badges beside its name.
  const kindsOf = (/** @type {Cell} */ { place }) => (ground.kind === 'area' ? [place.terrain] : terrainsOf(place));
  return terrainLooks(ground.board.legend.terrain)
    .map((look) => ({ ...look, cells: [...ground.cells.values()].filter((cell) => kindsOf(cell).includes(look.kind)) }))
    .filter(({ cells }) => cells.length)
    .sort((a, b) => SPREADS.indexOf(a.spread) - SPREADS.indexOf(b.spread));
}

/** `lines` go over the land, and under its buildings. @type {(ground: Ground, lines: SVGElement) => SVGElement} */
export function drawTerrain(ground, lines) {
  const all = [...ground.cells.values()];
  const terrains = terrainsOn(ground);
  const water = terrains.find(({ spread }) => spread === 'water');
  const plain = terrains.find((terrain) => terrain.spread === 'flat' && !terrain.motif().length);
  const sheet = loopsPath(ground.outlineOf(all));
  const land = water ? loopsPath(ground.shoreOf(all.filter(({ place }) => place.terrain !== water.kind)), 30) : sheet;

  /** @type {Set<Cell>} */
  const colored = new Set();
  const [low, high, top, built] = [svg('g'), svg('g'), svg('g'), svg('g')];
  for (const terrain of terrains.filter((other) => other !== water && other !== plain)) {
    const whole = terrain.cells.filter(({ place }) => !place.shapes?.length);
    const layer = { water: low, flat: low, patch: high, block: built, none: built }[terrain.spread];
    layer.append(...spreadOver(ground, terrain, whole, colored));
    (layer === built ? built : high).append(...sightShapes(ground, terrain, terrain.cells));
    // What shares a hex with another's shape, as a trench does on a hill, shows on top of it.
    const sharing = terrain.cells.filter(
      ({ place }) => place.shapes?.length && place.shapes.every(({ kind }) => kind !== terrain.kind),
    );
    top.append(...motifsOn(ground, terrain, sharing));
  }

  const isArea = ground.kind === 'area';
  const dry = filled(land, plain?.color ?? PAPER);
  const base = water
    ? [sea(ground, water, sheet, land), dry, clipped(land, low), stroked(land, darker(water.color, 0.55), 1.6)]
    : [dry, low];
  const grid = stroked(linesPath(ground.edges()), INK, isArea ? 1.6 : 0.7, { 'stroke-opacity': isArea ? 0.5 : 0.22 });
  return svg('g', {}, ...base, high, top, grid, stroked(sheet, INK, 2), lines, built);
}
