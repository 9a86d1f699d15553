// One counter. The first side's are pale with round corners and the second's dark and square, so that nobody needs
// colour to tell them apart.
import { svg } from '../common/dom.js';
import { discPath } from './plane.js';
import { darker, filled, INK, lettering, pale, PAPER, placed, stroked } from './paint.js';
import { symbolFor } from './symbols.js';

/** @import { Board, Piece } from '../common/protocol.js' */
/** @typedef {{color: string, fill: string, ink: string, edge: string, round: boolean}} Livery */

/** A counter's side, in the map's units. */
export const COUNTER = 40;

const BADGE_SPOTS = [[16.5, -15], [16.5, -4], [-16.5, -4], [-16.5, -15]];
/** Marks after which a piece has done its part, and is greyed. */
const DONE = ['moved', 'spent'];

/** @type {(board: Board, side: string | undefined) => Livery} */
export function liveryOf(board, side) {
  const index = board.sides.findIndex(({ id }) => id === side);
  const color = board.sides[index]?.color ?? '#777777';
  if (index === 1) return { color, edge: darker(color, 0.55), fill: darker(color, 0.08), ink: '#ffffff', round: false };
  return { color, edge: darker(color, 0.4), fill: pale(color), ink: darker(color, 0.78), round: true };
}

/** One or two letters that no earlier mark of the legend has. @type {(board: Board, mark: string) => string} */
function markLetters(board, mark) {
  const taken = new Set();
  for (const id of new Set([...Object.keys(board.legend.marks), mark])) {
    const [first, ...rest] = id.replace(/-/g, '');
    const seconds = [
      ...id
        .split('-')
        .slice(-1)
        .filter((word) => word !== id)
        .map((word) => word[0]),
      ...rest,
      '',
    ];
    const letters = first.toUpperCase() + (seconds.find((second) => !taken.has(first.toUpperCase() + second)) ?? '');
    if (id === mark) return letters;
    taken.add(letters);
  }
  return '';
}

/** A mark's badge, of radius 5. @type {(board: Board, mark: string) => SVGElement[]} */
export function markBadge(board, mark) {
  const disc = (/** @type {string} */ fill) =>
    filled(discPath([0, 0], 5.2), fill, { stroke: INK, 'stroke-width': 0.7 });
  if (DONE.includes(mark)) return [disc(INK), stroked('M-2.6 0l2 2.2l3.2-4.2', PAPER, 1.4)];
  if (mark === 'hidden') return [disc(INK), stroked('M-3.2 0q3.2-3.6 6.4 0q-3.2 3.6-6.4 0M-3 3l6-6', PAPER, 0.9)];
  return [disc('#ffe9a3'), lettering(markLetters(board, mark), [0, 0], 6, { fill: INK })];
}

/** @type {(kind: string, livery: Livery) => SVGElement} */
function drawSymbol(kind, { ink }) {
  const { line = '', solid, letters, bare } = symbolFor(kind);
  const parts = bare ? [] : [stroked(`M-10-6.5h20v13h-20z${line}`, ink, 1.15)];
  if (solid) parts.push(filled(solid, ink, { 'fill-rule': 'evenodd' }));
  return placed([0, -1.5], ...parts, ...(letters ? [lettering(letters, [0, 0], letters.length > 2 ? 7.5 : 9.5)] : []));
}

/** Long values are squeezed to the counter's width. @type {(face: string) => SVGElement} */
function drawFace(face) {
  const squeezed = face.length > 6 ? { textLength: 35, lengthAdjust: 'spacingAndGlyphs' } : {};
  return lettering(face, [0, 12.4], face.length > 7 ? 9.5 : 11.5, squeezed);
}

/** Everything on a counter, about (0, 0). @type {(board: Board, piece: Piece) => SVGElement} */
export function drawCounter(board, piece) {
  const livery = liveryOf(board, piece.side);
  const marks = piece.marks ?? [];
  const isGhost = !piece.at && Boolean(piece.seen);
  const square = { x: -20, y: -20, width: COUNTER, height: COUNTER, rx: livery.round ? 7 : 1 };
  const isUnseen = isGhost || marks.includes('hidden');
  const isDone = marks.some((mark) => DONE.includes(mark));
  const badges = marks.slice(0, BADGE_SPOTS.length).map((mark, i) => placed(BADGE_SPOTS[i], ...markBadge(board, mark)));
  return svg(
    'g',
    { class: isGhost ? 'counter ghost' : 'counter', fill: livery.ink },
    svg('rect', { ...square, x: -19, y: -18.4, class: 'shadow' }),
    svg('rect', { ...square, fill: livery.fill, stroke: livery.edge, 'stroke-width': 1.8 }),
    isUnseen && svg('rect', { ...square, class: 'unseen-edge' }),
    drawSymbol(piece.kind, livery),
    svg('g', { class: 'print' }, lettering(piece.label, [0, -13.6], 8), drawFace(piece.face)),
    isDone && svg('rect', { ...square, class: 'veil' }),
    badges.length > 0 && svg('g', { class: 'print' }, badges),
  );
}

/** A piece in words. @type {(board: Board, piece: Piece) => string} */
export function describePiece(board, piece) {
  const side = board.sides.find(({ id }) => id === piece.side)?.title ?? piece.side;
  const states = (piece.marks ?? []).map((mark) => board.legend.marks[mark]?.title ?? mark);
  if (piece.left) states.push(`${piece.left} left to move`);
  if (!piece.at && piece.seen) states.push('Last seen here');
  return [`${piece.name} (${side}) ${piece.face}`, ...states].join('. ');
}

/** A counter by itself, for a page's panels. @type {(board: Board, piece: Piece) => SVGSVGElement} */
export const counterPicture = (board, piece) =>
  svg(
    'svg',
    { class: 'counter-picture', viewBox: '-22 -22 44 44', role: 'img', 'aria-label': describePiece(board, piece) },
    drawCounter(board, piece),
  );
