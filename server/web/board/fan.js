// A stack spread out above its place, as buttons that are large enough at any zoom.
import { button, fill, h } from '../common/dom.js';
import { placeTitle } from './caption.js';
import { counterPicture, describePiece } from './counter.js';
import { clamp } from './plane.js';
import { prefersStillness } from './paint.js';

/** @import { Board, Piece } from '../common/protocol.js' */
/** @import { Overlays } from './board.js' */

/** In pixels, from the window's edge. */
const MARGIN = 4;
const SPREAD_MS = 160;

export class Fan {
  node = h('div', { class: 'board-fan', role: 'group', hidden: true });
  /** @type {string | undefined} Whose stack is open. */
  place;
  #board;
  #listeners;

  /**
   * @param {Board} board
   * @param {Record<'onPick' | 'onPoint', (place: string, piece?: string) => void>} listeners
   */
  constructor(board, listeners) {
    this.#board = board;
    this.#listeners = listeners;
  }

  /**
   * Opens it, or brings it up to date.
   * @param {string} place
   * @param {{ id: string, piece: Piece }[]} stack
   * @param {Overlays} overlays
   */
  show(place, stack, { litPlaces = [], litPieces = [], pickedPieces = [] }) {
    const { onPick, onPoint } = this.#listeners;
    const focused = this.#buttons().findIndex((node) => node === document.activeElement);
    const counters = stack.map(({ id, piece }) =>
      button(counterPicture(this.#board, piece), () => onPick(place, id), {
        'data-piece': id,
        class: pickedPieces.includes(id) ? 'picked' : litPieces.includes(id) && 'lit',
        title: describePiece(this.#board, piece),
        onpointerenter: () => onPoint(place, id),
        onfocus: () => onPoint(place, id),
      }),
    );
    const title = placeTitle(this.#board, place);
    const whole = litPlaces.includes(place) && button(title, () => onPick(place), { class: 'lit whole' });
    fill(this.node, counters, whole);
    this.node.setAttribute('aria-label', `The pieces in ${title}`);
    this.node.hidden = false;
    if (focused >= 0)
      this.#buttons()
        .at(Math.min(focused, stack.length - 1))
        ?.focus({ preventScroll: true });
    if (this.place !== place && !prefersStillness()) this.#spread();
    this.place = place;
  }

  close() {
    this.place = undefined;
    this.node.hidden = true;
    fill(this.node);
  }

  /** Moves the focus along the buttons, or at first to one that is lit. @param {number} step */
  focus(step) {
    const all = this.#buttons();
    const now = all.findIndex((node) => node === document.activeElement);
    const next = now < 0 ? (all.find((node) => node.matches('.lit')) ?? all[0]) : all.at((now + step) % all.length);
    next?.focus({ preventScroll: true });
  }

  /**
   * Above its place if there is room, and always within the window.
   * @param {import('./camera.js').Camera} camera
   * @param {import('./ground.js').Cell} cell
   */
  follow(camera, { centre }) {
    const [x, y] = camera.toWindow(centre);
    const clearance = 10 + 24 * camera.scale;
    const { offsetWidth: width, offsetHeight: height } = this.node;
    const above = y - clearance - height;
    const left = clamp(x - width / 2, MARGIN, camera.size[0] - width - MARGIN);
    const top = clamp(above < MARGIN ? y + clearance : above, MARGIN, camera.size[1] - height - MARGIN);
    this.node.style.transform = `translate(${Math.round(left)}px, ${Math.round(top)}px)`;
  }

  #buttons() {
    return [...this.node.querySelectorAll('button')];
  }

  #spread() {
    for (const node of this.#buttons()) {
      const gathered = (this.node.offsetWidth - node.offsetWidth) / 2 - node.offsetLeft;
      node.animate(
        { transform: [`translate(${gathered}px, 24px)`, 'none'] },
        { duration: SPREAD_MS, easing: 'ease-out' },
      );
    }
  }
}
