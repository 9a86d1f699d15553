// What a view says of places: who controls them, and the marks on them and on their borders.
import { svg } from '../common/dom.js';
import { liveryOf } from './counter.js';
import { plateOf } from './names.js';
import { between, discPath, edgesOf, linesPath, loopsPath, starPath } from './plane.js';
import { darker, filled, INK, lettering, PAPER, placed, stroked } from './paint.js';

/** @import { Board, PlaceState } from '../common/protocol.js' */
/** @import { Cell } from './ground.js' */

const CLOUD =
  'M-16 13a9 9 0 0 1-5-16a11 11 0 0 1 15-12a11 11 0 0 1 19 4a10 10 0 0 1 8 16' +
  'a9 9 0 0 1-11 10a13 13 0 0 1-15 1a9 9 0 0 1-11-3Z';

/** Marks that fill their place as well. @type {[RegExp, (color: string) => SVGElement][]} */
const WASHES = [
  [
    /\b(smoke|gas)\b/,
    (color) => filled(CLOUD, color, { 'fill-opacity': 0.55, stroke: darker(color, 0.2), transform: 'scale(1.2)' }),
  ],
  [
    /\b(ffe|barrage|struck)\b/,
    (color) => filled(starPath([0, 0], 29, 11, 0.68), color, { 'fill-opacity': 0.3, stroke: color }),
  ],
  [
    /\b(cross-hair|target)\b/,
    (color) => stroked(`${discPath([0, 0], 25)}M0-31v12M0 31v-12M-31 0h12M31 0h-12`, color, 2.2),
  ],
];

/**
 * A side's token, pale and round or dark and square like its counters.
 * @type {(board: Board, side: string | undefined, radius: number) => SVGElement}
 */
export function sideToken(board, side, radius) {
  const { fill, edge, round } = liveryOf(board, side);
  const r = radius * 0.9;
  const d = round ? discPath([0, 0], radius) : `M${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`;
  return filled(d, side ? fill : PAPER, { stroke: edge, 'stroke-width': Math.min(1.4, radius / 4) });
}

/** A diamond with the mark's symbol. @type {(board: Board, mark: string) => SVGElement[]} */
export function placeMark(board, mark) {
  const { color = INK, symbol = '?' } = board.legend.place_marks?.[mark] ?? {};
  return [
    filled('M0-8l8 8l-8 8l-8-8z', color, { stroke: PAPER, 'stroke-width': 1 }),
    lettering(symbol, [0, 0], 8.5, { fill: PAPER, class: 'bold' }),
  ];
}

export class Holdings {
  /** What lies under the counters, and what over them. */
  under = svg('g');
  over = svg('g');
  #front = this.under.appendChild(svg('g'));
  /** @type {Map<string, {look: string, control?: string, nodes: SVGElement[]}>} */
  #drawn = new Map();
  #ground;

  /** @param {import('./ground.js').Ground} ground */
  constructor(ground) {
    this.#ground = ground;
  }

  /** @param {Record<string, PlaceState>} places */
  show(places) {
    const isArea = this.#ground.kind === 'area';
    // An area always has its number to show.
    const ids = isArea ? this.#ground.cells.keys() : new Set([...this.#drawn.keys(), ...Object.keys(places)]);
    let frontMoved = false;
    for (const cell of this.#ground.cellsOf(ids)) {
      const holding = places[cell.id] ?? {};
      const look = JSON.stringify(holding);
      const old = this.#drawn.get(cell.id);
      if (old?.look === look) continue;
      frontMoved ||= old?.control !== holding.control;
      for (const node of old?.nodes ?? []) node.remove();
      const nodes = [
        svg('g', {}, ...this.#control(cell, holding), ...this.#washes(cell, holding)),
        svg('g', {}, ...this.#marks(cell, holding)),
      ];
      this.under.append(nodes[0]);
      this.over.append(nodes[1]);
      this.#drawn.set(cell.id, { look, control: holding.control, nodes });
    }
    if (frontMoved && isArea) this.#drawFront(places);
  }

  /** @type {(cell: Cell, holding: PlaceState) => SVGElement[]} */
  #control(cell, { control }) {
    const { board, kind } = this.#ground;
    const { color, ink } = liveryOf(board, control);
    const tint = (/** @type {number} */ opacity) =>
      control ? [filled(loopsPath([cell.outline]), color, { 'fill-opacity': opacity })] : [];
    if (kind === 'area') {
      return [
        placed(
          plateOf(cell),
          sideToken(board, control, 12),
          lettering(cell.id, [0, 0], 13, { fill: ink, class: 'bold' }),
        ),
      ];
    }
    if (!control) return [];
    const corner = kind === 'hex' ? [cell.box.left + 8, cell.centre[1]] : [cell.box.left + 5, cell.box.bottom - 5];
    // Where every hex has an owner, only the objectives should catch the eye.
    const isGoal = board.regions.some((region) => region.kind === 'objective' && region.places.includes(cell.id));
    const isMinor = kind === 'hex' && !isGoal;
    const token = placed(corner, sideToken(board, control, isMinor ? 1.8 : 3.4));
    token.classList.toggle('minor', isMinor);
    return [...(kind === 'square' ? tint(0.24) : []), token];
  }

  /** @type {(cell: Cell, holding: PlaceState) => SVGElement[]} */
  #washes(cell, { marks = [] }) {
    return marks.flatMap((mark) => {
      const color = this.#ground.board.legend.place_marks?.[mark]?.color ?? INK;
      if (this.#ground.kind === 'area') return filled(loopsPath([cell.outline]), color, { 'fill-opacity': 0.16 });
      const wash = WASHES.find(([words]) => words.test(mark))?.[1];
      return wash ? placed(cell.centre, wash(color)) : [];
    });
  }

  /** @type {(cell: Cell, holding: PlaceState) => SVGElement[]} */
  #marks(cell, { marks = [], borders = {} }) {
    const { board, kind } = this.#ground;
    const [x, y] = kind === 'area' ? plateOf(cell) : cell.centre;
    const onPlace = marks.map((mark, i) => {
      const along = i - (marks.length - 1) / 2;
      const transform =
        kind === 'area'
          ? `translate(${x + along * 26} ${y - 27}) scale(1.5)`
          : `translate(${x + along * 14} ${cell.box.bottom - 4})`;
      return svg('g', { transform, 'data-mark': mark }, ...placeMark(board, mark));
    });
    const onBorders = Object.entries(borders).flatMap(([neighbour, mark]) =>
      this.#ground.edgesBetween(cell.id, neighbour).map(([a, b]) => placed(between(a, b), ...placeMark(board, mark))),
    );
    return [...onPlace, ...onBorders];
  }

  /** The line where two sides' areas meet. @param {Record<string, PlaceState>} places */
  #drawFront(places) {
    const edges = this.#ground.cellsOf(Object.keys(places)).flatMap(({ id, outline }) =>
      edgesOf(outline).filter((edge) => {
        const [own, other] = [places[id].control, places[this.#ground.beyond(edge) ?? '']?.control];
        return own && other && own < other;
      }),
    );
    this.#front.replaceChildren(
      stroked(linesPath(edges), '#b3261e', 5, { 'stroke-opacity': 0.85, 'stroke-dasharray': '12 9' }),
    );
  }
}
