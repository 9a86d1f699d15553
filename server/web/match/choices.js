// What can be pointed at next, worked out from `options` alone.
//
// A player points at pieces and places, but an order also has words such as its verb, or a 'with' between two lists of
// pieces. So the choices look one word ahead: a piece that may follow 'move' is offered before 'move' has been said.

/** @import { Options, Word } from '../common/protocol.js' */
/** @import { Match } from './match.js' */

/**
 * @typedef {Word & { kind: 'piece' | 'place' | 'word', words: string[], isDirect: boolean }} Choice
 *   `words` is the whole draft once it has been chosen. It is direct if that only adds `word`.
 * @typedef {(words: string[]) => Promise<Options>} Ask
 */

/** More plain words than this are a list to choose from, not joints between lists. */
const MOST_JOINTS = 4;

/**
 * @param {Match} match
 * @param {string[]} prefix
 * @param {Options} options
 * @param {boolean} isDirect
 * @returns {Choice[]}
 */
function choicesIn({ view, board }, prefix, options, isDirect) {
  const kindOf = (/** @type {string} */ word) => {
    if (prefix.length > 0 && Object.hasOwn(view.pieces, word)) return 'piece';
    return prefix.length > 0 && Object.hasOwn(board.places, word) ? 'place' : 'word';
  };
  return options.words.map((entry) => ({
    ...entry,
    kind: kindOf(entry.word),
    words: [...prefix, entry.word],
    isDirect,
  }));
}

/**
 * @param {Match} match
 * @param {Ask} ask
 * @param {string[]} prefix
 */
async function pointableAfter(match, ask, prefix) {
  return choicesIn(match, prefix, await ask(prefix), false).filter(({ kind }) => kind !== 'word');
}

/**
 * The direct choices come first, and then the others in the server's order, which has the commonest verb first.
 * @param {Match} match
 * @param {Ask} ask
 * @param {string[]} words
 */
export async function choicesAfter(match, ask, words) {
  const direct = choicesIn(match, words, await ask(words), true);
  const joints = direct.filter(({ kind, meta }) => kind === 'word' && !meta);
  if (words.length > 0 && joints.length > MOST_JOINTS) return direct;
  const beyond = joints.map(async (joint) =>
    words.length > 0 && (await ask(joint.words)).complete ? [] : pointableAfter(match, ask, joint.words),
  );
  return [...direct, ...(await Promise.all(beyond)).flat()];
}

/**
 * The enemies that the same pieces could act on under another verb: having picked a unit to move, a player can still
 * point at what it may attack.
 * @param {Match} match
 * @param {Ask} ask
 * @param {string[][]} drafts The draft under each other verb.
 */
export async function enemiesAfter(match, ask, drafts) {
  const { pieces } = match.view;
  const held = new Set(Object.values(pieces).map(({ side, at }) => side !== match.side && at));
  const choices = (await Promise.all(drafts.map((words) => pointableAfter(match, ask, words)))).flat();
  return choices.filter(({ kind, word }) => (kind === 'piece' ? pieces[word].side !== match.side : held.has(word)));
}

/**
 * A place is not lit if its lone piece stands for it. That is so of one that begins an order, and of a friend where
 * places are offered only as names for stacks. An enemy and its place may be different targets.
 * @param {Match} match
 * @param {string[]} words
 * @param {Choice[]} choices
 */
export function placesToLight({ view, side }, words, choices) {
  /** @type {Map<string | undefined, string[]>} */
  const stacks = new Map();
  for (const [id, { at }] of Object.entries(view.pieces)) stacks.set(at, [...(stacks.get(at) ?? []), id]);
  const pieceChoice = (/** @type {string} */ id) => choices.find(({ kind, word }) => kind === 'piece' && word === id);
  const places = choices.filter(({ kind }) => kind === 'place');
  const areStacks = places.every(({ word, isDirect }) => !isDirect || stacks.get(word)?.some(pieceChoice));
  const isStoodFor = (/** @type {Choice} */ place) => {
    const [id, other] = stacks.get(place.word) ?? [];
    const piece = id && !other && pieceChoice(id);
    if (!piece) return false;
    return words.length === 0 || (view.pieces[id].side === side ? areStacks : !piece.isDirect && !place.isDirect);
  };
  return places.filter((place) => !isStoodFor(place)).map(({ word }) => word);
}

/**
 * What a click means: the piece under it, else its place, else the one piece there that can be chosen.
 * @param {Choice[]} choices
 * @param {{ place: string, piece?: string, pieces: string[] }} target
 */
export function choiceAt(choices, { place, piece, pieces }) {
  const find = (/** @type {Choice['kind']} */ kind, /** @type {string | undefined} */ word) =>
    choices.find((choice) => choice.kind === kind && choice.word === word);
  const there = pieces.flatMap((id) => find('piece', id) ?? []);
  const [ofPiece, ofPlace] = [find('piece', piece), find('place', place)];
  // Of two meanings, the one under the earlier verb is the likelier.
  if (ofPiece && ofPlace && ofPiece.words[0] !== ofPlace.words[0]) {
    return choices.indexOf(ofPiece) < choices.indexOf(ofPlace) ? ofPiece : ofPlace;
  }
  return ofPiece ?? ofPlace ?? (there.length === 1 ? there[0] : undefined);
}
