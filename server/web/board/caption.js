// What is pointed at, in words.
import { fill, h } from '../common/dom.js';
import { counterPicture, describePiece } from './counter.js';
import { terrainsOf } from './ground.js';
import { regionMatters } from './names.js';

/** @import { Board, View } from '../common/protocol.js' */

/** @type {(board: Board, id: string) => string} */
export const placeTitle = (board, id) => [id, board.places[id]?.name].filter(Boolean).join(' ');

/** @type {(board: Board, view: View | undefined, id: string) => string[]} */
function factsOf(board, view, id) {
  const { legend } = board;
  const { control, marks = [] } = view?.places?.[id] ?? {};
  const holder = board.sides.find((side) => side.id === control);
  const regions = board.regions.filter((region) => regionMatters(region, view?.phase) && region.places.includes(id));
  const plans = Object.values(view?.team?.plans ?? {}).filter(({ places, text }) => text && places.includes(id));
  return [
    ...terrainsOf(board.places[id]).map((kind) => legend.terrain[kind]?.title ?? kind),
    ...(board.places[id].notes ?? []),
    ...regions.map(({ name }) => name),
    ...(holder ? [`Control: ${holder.title}`] : []),
    ...marks.map((mark) => legend.place_marks?.[mark]?.title ?? mark),
    ...plans.map(({ by, text }) => `${by}: ${text}`),
  ];
}

/**
 * @param {HTMLElement} caption
 * @param {Board} board
 * @param {View | undefined} view
 * @param {import('./board.js').Target | undefined} target
 */
export function fillCaption(caption, board, view, target) {
  if (!target) return fill(caption);
  const piece = target.piece ? view?.pieces[target.piece] : undefined;
  const stack = target.pieces.length > 0 && `${target.pieces.length} ${target.pieces.length > 1 ? 'pieces' : 'piece'}`;
  const picture = piece && counterPicture(board, piece);
  picture?.setAttribute('aria-hidden', 'true');
  const facts = factsOf(board, view, target.place).join(' · ');
  const lines = [h('div', {}, h('b', {}, placeTitle(board, target.place)), ' ', facts)];
  fill(caption, picture, h('div', {}, lines, h('div', {}, piece ? describePiece(board, piece) : stack)));
}
