// Where each place lies, in the map's own units. Squares, hexes and areas all become polygons whose neighbours share
// corners exactly, so the rest of the board seldom asks which it has.
import { between, boxAround, boxHolds, chain, clockwise, distance, edgesOf, encloses } from './plane.js';

/** @import { Board, Place } from '../common/protocol.js' */
/** @import { Point } from './plane.js' */
/** @typedef {{id: string, place: Place, centre: Point, outline: Point[], box: import('./plane.js').Box}} Cell */

const SQUARE = 48;
const SQUARE_CORNERS = [[-24, -24], [24, -24], [24, 24], [-24, 24]];
/** A hex's corners as the protocol gives them, and what stretches those to a regular hexagon. */
const HEX_CORNERS = [[-8, -8], [8, -8], [16, 0], [8, 8], [-8, 8], [-16, 0]];
const HEX_STRETCH = [17 / 8, 30 / 8];
/** The side of a square as large as the mean area: room for a name and a dozen counters. */
const AREA_SIDE = 235;
const MARGIN = 28;

/** @type {(centre: Point, outline: Point[]) => Point[]} */
export const aboutHex = ([x, y], outline) =>
  clockwise(outline.map(([dx, dy]) => [x + dx * HEX_STRETCH[0], y + dy * HEX_STRETCH[1]]));

/**
 * An edge's middle and its direction, as one number: a large map has too many edges for keys of text.
 * @type {(from: Point, to: Point) => number}
 */
const edgeKey = ([x, y], [toX, toY]) => ((x + toX) * 2 ** 16 + y + toY) * 2 + Number((toX - x || toY - y) > 0);

export class Ground {
  /** @type {Map<string, Cell>} */
  cells = new Map();
  /** By edge, clockwise, the place whose edge it is. @type {Map<number, string>} */
  #owners = new Map();

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.kind = board.geometry.kind;
    /** From column to column, and from row to row. */
    this.pitch = this.kind === 'hex' ? [24 * HEX_STRETCH[0], 16 * HEX_STRETCH[1]] : [SQUARE, SQUARE];
    const places = Object.entries(board.places);
    const { geometry } = board;
    const scale =
      geometry.kind === 'area' ? AREA_SIDE / Math.sqrt((geometry.width * geometry.height) / places.length) : 1;
    for (const [id, place] of places) {
      const { centre, outline } = this.kind === 'area' ? scaled(place, scale) : this.#onGrid(place);
      this.cells.set(id, { id, place, centre, outline, box: boxAround(outline) });
      for (const edge of edgesOf(outline)) this.#owners.set(edgeKey(edge[0], edge[1]), id);
    }
    this.bounds = boxAround(
      [...this.cells.values()].flatMap((cell) => cell.outline),
      MARGIN,
    );
  }

  /** The centre of a square or hex, whether or not it is in play. @type {(row: number, column: number) => Point} */
  centreAt(row, column) {
    const { geometry } = this.board;
    const lower = geometry.kind === 'hex' && (column % 2 === 0) === (geometry.lower === 'even');
    return [column * this.pitch[0], (row + (lower ? 0.5 : 0)) * this.pitch[1]];
  }

  /** Those of the places that are on the map. @type {(ids: Iterable<string>) => Cell[]} */
  cellsOf(ids) {
    return [...ids].flatMap((id) => this.cells.get(id) ?? []);
  }

  /** @type {(point: Point) => Cell | undefined} */
  cellAt(point) {
    return [...this.cells.values()].find((cell) => boxHolds(cell.box, point) && encloses(cell.outline, point));
  }

  /** The place beyond one of a cell's edges. @type {(edge: Point[]) => string | undefined} */
  beyond([from, to]) {
    return this.#owners.get(edgeKey(to, from));
  }

  /** @type {(a: string, b: string) => Point[][]} */
  edgesBetween(a, b) {
    return edgesOf(this.cells.get(a)?.outline ?? []).filter((edge) => this.beyond(edge) === b);
  }

  /** Every edge, once. */
  edges() {
    return [...this.cells.values()].flatMap(({ id, outline }) =>
      edgesOf(outline).filter((edge) => id > (this.beyond(edge) ?? '')),
    );
  }

  /** The loops that bound a group of cells. @type {(cells: Cell[]) => Point[][]} */
  outlineOf(cells) {
    /** @type {Set<string | undefined>} */
    const within = new Set(cells.map((cell) => cell.id));
    return chain(
      cells.flatMap((cell) => edgesOf(cell.outline).filter((edge) => !within.has(this.beyond(edge)))),
      true,
    );
  }

  /** The same with its steps cut off, as a coast runs. @type {(cells: Cell[]) => Point[][]} */
  shoreOf(cells) {
    return this.outlineOf(cells).map((loop) => edgesOf(loop).map(([a, b]) => between(a, b)));
  }

  /**
   * The next place in a direction: along the row or column of a grid, or else the area that best lies that way.
   * @type {(from: Cell, direction: Point) => Cell}
   */
  step(from, [dx, dy]) {
    let [best, least] = [from, Infinity];
    for (const cell of this.cells.values()) {
      const [x, y] = [cell.centre[0] - from.centre[0], cell.centre[1] - from.centre[1]];
      const [ahead, aside] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
      const inLine = dx ? cell.place.row === from.place.row : cell.place.column === from.place.column;
      const cost = ahead + aside * 1.5 + (inLine ? 0 : SQUARE);
      if (ahead > aside / 2 && cost < least) [best, least] = [cell, cost];
    }
    return best;
  }

  /** @type {(point: Point, cells?: Cell[]) => Cell} */
  nearest(point, cells = [...this.cells.values()]) {
    return cells.reduce((a, b) => (distance(b.centre, point) < distance(a.centre, point) ? b : a));
  }

  /** @param {Place} place */
  #onGrid({ row = 0, column = 0 }) {
    const centre = this.centreAt(row, column);
    if (this.kind === 'hex') return { centre, outline: aboutHex(centre, HEX_CORNERS) };
    return { centre, outline: SQUARE_CORNERS.map(([dx, dy]) => [centre[0] + dx, centre[1] + dy]) };
  }
}

/** @type {(area: Place, scale: number) => {centre: Point, outline: Point[]}} */
function scaled({ centre = [0, 0], outline = [] }, scale) {
  const convert = (/** @type {Point} */ point) => point.map((value) => Math.round(value * scale));
  return { centre: convert(centre), outline: clockwise(outline.map(convert)) };
}

/** @type {(place: Place) => string[]} */
export const terrainsOf = (place) => [place.terrain, ...(place.features ?? [])];
