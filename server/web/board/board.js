// The board as a component: a map drawn from `board` alone, with the pieces of a view on it.
// A page that uses it links board/board.css, and gives the container a size.
import { button, fill, h } from '../common/dom.js';
import { Camera } from './camera.js';
import { fillCaption } from './caption.js';
import { COUNTER } from './counter.js';
import { Fan } from './fan.js';
import { followGestures } from './gestures.js';
import { Ground } from './ground.js';
import { followKeys, KEY_HELP } from './keys.js';
import { boxAround, boxHolds } from './plane.js';
import { Rulers } from './rulers.js';
import { Sheet } from './sheet.js';

/** @import { Board as Description, GameEvent, Plan, View } from '../common/protocol.js' */
/** @import { Point } from './plane.js' */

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
 * @property {Plan[]} [plans] As in a view's `team.plans`.
 */

/**
 * @typedef {object} Listeners
 * @property {(target: Target) => void} [onPick] A click, a tap, or Enter at the keyboard's cursor.
 * @property {(target: Target | undefined) => void} [onHover] The mouse or the cursor came to something else.
 */

const ZOOM_STEP = 1.4;
const PAN_PIXELS = 120;
/** The caption gives way to a place that is this near the window's foot. */
const CAPTION_PIXELS = 100;
/** A counter smaller than this, in pixels, is too small to aim at among others. */
const LEAST_TARGET = 20;

export class Board {
  #ground;
  #sheet;
  #camera;
  #rulers;
  #fan;
  #window;
  #root;
  #caption = h('div', { class: 'board-caption', 'aria-live': 'polite' });
  #listeners;
  #side;
  #resizes = new ResizeObserver(() => this.#measure());
  /** @type {View | undefined} */
  #view;
  /** @type {Overlays} */
  #overlays = {};
  /** @type {Target | undefined} Under the mouse, or at the keyboard's cursor. */
  #pointed;
  #isFramed = false;

  /**
   * Fills `container` with the map, its zoom buttons and a line that says what is pointed at.
   * @param {HTMLElement} container
   * @param {Description} board
   * @param {Listeners} [listeners]
   * @param {string} [side] The player's, on whose pieces the map opens.
   */
  constructor(container, board, listeners = {}, side = undefined) {
    this.#listeners = listeners;
    this.#side = side;
    this.#ground = new Ground(board);
    this.#sheet = new Sheet(this.#ground);
    this.#rulers = new Rulers(this.#ground);
    this.#camera = new Camera(this.#sheet.node, this.#ground.bounds, {
      onMove: () => this.#followCamera(),
      onRest: () => this.#sheet.detail(this.#camera),
    });
    this.#fan = new Fan(board, {
      onPick: (place, piece) => this.#pick({ ...this.#target(place), piece }),
      onPoint: (place, piece) => this.#point(this.#target(place, piece)),
    });
    const role = { role: 'application', tabindex: 0, 'aria-label': KEY_HELP };
    this.#window = h('div', { class: 'board-window', ...role }, this.#sheet.node, this.#rulers.node);
    this.#root = h('div', { class: 'board' }, this.#window, this.#zoomButtons(), this.#caption, this.#fan.node);
    fill(container, this.#root);
    this.#listen();
  }

  /**
   * Shows any view, redrawing only what differs from the last one shown.
   * @param {View} view
   * @param {GameEvent[]} [events] The step's: with them moves glide along their paths, and without them they jump.
   */
  show(view, events) {
    const touched = this.#sheet.show(view, this.#view && events);
    this.#view = view;
    if (this.#fan.place && touched.has(this.#fan.place)) this.#openFan(this.#fan.place);
    if (this.#pointed) this.#point(this.#target(this.#pointed.place, this.#pointed.piece), true);
    if (!this.#isFramed) this.#measure();
  }

  /** @param {Overlays} overlays */
  overlay(overlays) {
    this.#overlays = { ...this.#overlays, ...overlays };
    this.#sheet.overlay(overlays);
    if (this.#fan.place) this.#openFan(this.#fan.place);
  }

  /**
   * Pans, and zooms out if it must, until the places are in sight. Unknown places are ignored.
   * @param {string[]} places
   */
  reveal(places) {
    const corners = this.#ground.cellsOf(places).flatMap((cell) => cell.outline);
    if (corners.length) this.#camera.reveal(boxAround(corners, COUNTER));
  }

  destroy() {
    this.#resizes.disconnect();
    this.#camera.destroy();
    this.#root.remove();
  }

  #zoomButtons() {
    return h(
      'div',
      { class: 'board-zoom' },
      button('+', () => this.#camera.zoom(ZOOM_STEP), { 'aria-label': 'Zoom in', title: 'Zoom in (+)' }),
      button('−', () => this.#camera.zoom(1 / ZOOM_STEP), { 'aria-label': 'Zoom out', title: 'Zoom out (−)' }),
      button('', () => this.#camera.frame(this.#ground.bounds), {
        class: 'fit',
        'aria-label': 'Whole map',
        title: 'Whole map (0)',
      }),
    );
  }

  #listen() {
    this.#resizes.observe(this.#window);
    followGestures(this.#window, this.#camera, {
      onTap: (pixel, node) => this.#choose(this.#targetAt(pixel, node)),
      onHover: (pixel, node) => this.#point(this.#targetAt(pixel, node)),
      onLeave: () => this.#point(undefined),
    });
    followKeys(this.#root, {
      step: (direction) => (this.#fan.place ? this.#fan.focus(direction[0] + direction[1]) : this.#step(direction)),
      pan: (direction) => this.#camera.pan(direction.map((value) => -value * PAN_PIXELS)),
      nextChoice: (step) => this.#nextChoice(step),
      zoom: (steps) => this.#camera.zoom(ZOOM_STEP ** steps),
      fit: () => this.#camera.frame(this.#ground.bounds),
      pick: () => {
        if (this.#pointed) this.#choose(this.#pointed, true);
        this.#fan.focus(0);
      },
      dismiss: () => this.#closeFan(),
    });
  }

  #measure() {
    const size = [this.#window.clientWidth, this.#window.clientHeight];
    this.#camera.resize(size);
    if (this.#isFramed || !this.#view || size.includes(0)) return;
    this.#isFramed = true;
    const own = Object.entries(this.#view.pieces ?? {}).flatMap(([id, { side, at }]) =>
      at && side === this.#side ? id : [],
    );
    const places = this.#sheet.pieces.places(own.length > 0 ? own : undefined);
    const centres = this.#ground.cellsOf(places).map((cell) => cell.centre);
    this.#camera.begin(centres, own.length > 0);
  }

  #followCamera() {
    this.#rulers.follow(this.#camera);
    const cell = this.#ground.cells.get(this.#fan.place ?? '');
    if (cell) this.#fan.follow(this.#camera, cell);
  }

  /** @type {(place: string, piece?: string) => Target} */
  #target(place, piece) {
    const pieces = this.#sheet.pieces.at(place).map(({ id }) => id);
    const alone = this.#ground.kind !== 'area' && pieces.length === 1 ? pieces[0] : undefined;
    return { place, piece: pieces.find((id) => id === piece) ?? alone, pieces };
  }

  /**
   * Only in an area does it matter which counter is hit.
   * @type {(pixel: Point, node: EventTarget | null) => Target | undefined}
   */
  #targetAt(pixel, node) {
    const cell = this.#ground.cellAt(this.#camera.toMap(pixel));
    const counter = this.#ground.kind === 'area' && node instanceof Element ? node.closest('[data-piece]') : null;
    return cell && this.#target(cell.id, counter?.getAttribute('data-piece') ?? undefined);
  }

  /** @type {(target: Target | undefined, isStale?: boolean) => void} */
  #point(target, isStale = false) {
    const isNew = target?.place !== this.#pointed?.place || target?.piece !== this.#pointed?.piece;
    this.#pointed = target;
    if (isNew || isStale) fillCaption(this.#caption, this.#ground.board, this.#view, target);
    if (!isNew) return;
    const [cell] = this.#ground.cellsOf(target ? [target.place] : []);
    const isLow = Boolean(cell) && this.#camera.toWindow(cell.centre)[1] > this.#camera.size[1] - CAPTION_PIXELS;
    this.#caption.classList.toggle('raised', isLow);
    this.#sheet.overlay({ pointed: target ? [target.place] : [] });
    this.#listeners.onHover?.(target);
  }

  /**
   * Picks what was plainly meant, and otherwise fans the stack out.
   * @type {(target: Target | undefined, byKey?: boolean) => void}
   */
  #choose(target, byKey = false) {
    const wasOpen = this.#fan.place;
    this.#closeFan();
    this.#point(target);
    if (!target || target.place === wasOpen) return;
    const { place, piece, pieces } = target;
    const { litPlaces = [], litPieces = [], pickedPieces = [] } = this.#overlays;
    const isLit = litPlaces.includes(place);
    const choices = pieces.filter((id) => litPieces.includes(id) || pickedPieces.includes(id));
    const canAim = this.#ground.kind === 'area' && !byKey && this.#camera.scale * COUNTER >= LEAST_TARGET;
    // Even a lone piece fans out where either it or its place may be meant.
    const isPlain = pieces.length === (piece ? 1 : 0) && !(isLit && piece && litPieces.includes(piece));
    if (canAim || isPlain || (isLit && !choices.length)) this.#pick(target);
    else if (!isLit && choices.length === 1) this.#pick({ ...target, piece: choices[0] });
    else this.#openFan(place);
  }

  /** @param {Target} target */
  #pick(target) {
    this.#closeFan();
    this.#listeners.onPick?.(target);
  }

  /** @param {string} place */
  #openFan(place) {
    const stack = this.#sheet.pieces.at(place);
    if (stack.length) this.#fan.show(place, stack, this.#overlays);
    else this.#closeFan();
    this.#followCamera();
  }

  /** Says whether it was open. */
  #closeFan() {
    const wasOpen = Boolean(this.#fan.place);
    if (this.#fan.node.contains(document.activeElement)) this.#window.focus({ preventScroll: true });
    this.#fan.close();
    return wasOpen;
  }

  /**
   * The cursor starts, or starts again when it is far out of sight, in the middle of the window.
   * @param {Point} direction
   */
  #step(direction) {
    const from = this.#ground.cells.get(this.#pointed?.place ?? '');
    const isNear = from && boxHolds(this.#camera.sight(Math.max(...this.#camera.size)), from.centre);
    this.#goTo((isNear ? this.#ground.step(from, direction) : this.#ground.nearest(this.#camera.centre)).id);
  }

  /** Through the places that are lit or hold a lit piece, or if none is, all that hold a piece. @param {number} step */
  #nextChoice(step) {
    const { litPlaces = [], litPieces = [] } = this.#overlays;
    const lit = [...this.#sheet.pieces.places(litPieces), ...litPlaces];
    const choices = this.#ground.cellsOf(new Set(lit.length ? lit : this.#sheet.pieces.places()));
    const now = choices.findIndex(({ id }) => id === this.#pointed?.place);
    const next = choices.at(now < 0 ? Math.min(step, 0) : (now + step) % choices.length);
    if (next) this.#goTo(next.id);
  }

  /** @param {string} place */
  #goTo(place) {
    this.#closeFan();
    this.#point(this.#target(place));
    this.reveal([place]);
  }
}
