// The board as a component: a map drawn from `board` alone, with the pieces of a view on it.
// A page that uses it links board/board.css, and gives the container a size.

/**
 * What was pointed at.
 * @typedef {object} Target
 * @property {string} place
 * @property {string} [piece] Absent for bare ground, and for a stack as a whole.
 * @property {string[]} pieces All that stand in the place, the top one first.
 */

/**
 * What is drawn over the map. A part that is left out stays as it was; `[]` clears one.
 * @typedef {object} Overlays
 * @property {string[]} [litPlaces] Places that may be picked.
 * @property {string[]} [litPieces] Pieces that may be picked.
 * @property {string[]} [pickedPlaces]
 * @property {string[]} [pickedPieces]
 * @property {string[]} [route] The places of a move being considered, from its start.
 * @property {string[][]} [lastMoves] The paths of moves already made.
 * @property {string[]} [battle] Where the fighting is.
 * @property {string[]} [noted] Places that a report or a line of the log points out.
 * @property {{kind: string, places: string[], text?: string}[]} [plans] As in a view's `team.plans`.
 */

/**
 * @typedef {object} Listeners
 * @property {(target: Target) => void} [onPick] A click, a tap, or Enter at the keyboard's cursor.
 * @property {(target: Target | undefined) => void} [onHover] The mouse or the cursor came to something else.
 */

export class Board {
  /**
   * Fills `container` with the map, its zoom buttons and a line that says what is pointed at.
   * @param {HTMLElement} container
   * @param {object} board The result of `board`.
   * @param {Listeners} [listeners]
   */
  constructor(container, board, listeners = {}) {
    Object.assign(this, { container, board, listeners });
  }

  /**
   * Shows any view, redrawing only what differs from the last one shown. The view may be the same object, patched.
   * @param {object} view
   * @param {object[]} [events] The step's events: with them moves glide along their paths, and without them they jump.
   */
  show(view, events) {
    Object.assign(this, { view, events });
  }

  /** @param {Overlays} overlays */
  overlay(overlays) {
    Object.assign(this, { overlays });
  }

  /**
   * Pans, and zooms out if it must, until the places are in sight. Unknown places are ignored.
   * @param {string[]} places
   */
  reveal(places) {
    Object.assign(this, { places });
  }

  destroy() {}
}
