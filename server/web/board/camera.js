// Which part of the map is in sight. While it moves, the browser only slides and stretches the picture that it has;
// the map is drawn afresh at the new scale once it comes to rest.
import { between, boxAround, boxHolds, clamp, middleOf } from './plane.js';
import { prefersStillness } from './paint.js';

/** @import { Box, Point } from './plane.js' */

const CLOSEST = 4;
/** The least scales at which counters can be made out, and at which their values can be read. */
const VISIBLE = 0.3;
const LEGIBLE = 0.6;
/** What the rulers cover of the window's edges, in pixels, and as much again to keep the map in the middle. */
const EDGES = 24;
const WORTH_CLOSING_IN = 1.3;
const REST_MS = 140;
const FLIGHT_MS = 380;

export class Camera {
  /** Pixels to a unit of the map. */
  scale = 1;
  /** The point of the map in the middle of the window. @type {Point} */
  centre;
  /** The window's, in pixels. @type {Point} */
  size = [0, 0];
  #drawnScale = 0;
  /** The visitor's own, to which the camera returns after drawing back to show something large. */
  #chosenScale = 1;
  #flight = 0;
  #resting = 0;
  #sheet;
  #bounds;
  #listeners;

  /**
   * @param {HTMLElement} sheet Holds the whole map.
   * @param {Box} bounds
   * @param {{onMove: () => void, onRest: () => void}} listeners
   */
  constructor(sheet, bounds, listeners) {
    this.#sheet = sheet;
    this.#bounds = bounds;
    this.#listeners = listeners;
    this.centre = middleOf(bounds);
  }

  /** @type {(pixel: Point) => Point} */
  toMap(pixel) {
    return pixel.map((value, axis) => this.centre[axis] + (value - this.size[axis] / 2) / this.scale);
  }

  /** @type {(point: Point) => Point} */
  toWindow(point) {
    return point.map((value, axis) => (value - this.centre[axis]) * this.scale + this.size[axis] / 2);
  }

  /** What is in sight, with a margin in pixels. @type {(margin?: number) => Box} */
  sight(margin = 0) {
    const [[left, top], [right, bottom]] = [
      this.toMap([-margin, -margin]),
      this.toMap(this.size.map((value) => value + margin)),
    ];
    return { left, top, right, bottom };
  }

  /** @param {Point} size */
  resize(size) {
    this.size = size;
    this.#set(this.centre, this.scale);
  }

  /** @param {Point} pixels */
  pan(pixels) {
    this.stop();
    this.#set(
      this.centre.map((value, axis) => value - pixels[axis] / this.scale),
      this.scale,
    );
  }

  /** Keeps the point under `pixel` still. @type {(factor: number, pixel?: Point) => void} */
  zoom(factor, pixel = this.size.map((value) => value / 2)) {
    this.stop();
    const scale = (this.#chosenScale = this.#allowed(this.scale * factor));
    this.#set(between(this.toMap(pixel), this.centre, this.scale / scale), scale);
  }

  /** Fills the window with a box, at once. @param {Box} box */
  frame(box) {
    this.#jump(middleOf(box), this.#fitting(box));
  }

  /**
   * The whole map if that will do, or else the thick of the pieces.
   * @param {Point[]} pieces
   * @param {boolean} mustRead A player needs the counters' values, and a spectator only their places.
   */
  begin(pieces, mustRead) {
    const least = mustRead ? LEGIBLE : VISIBLE;
    if (!pieces.length || this.#fitting(this.#bounds) >= least) return this.frame(this.#bounds);
    const box = boxAround(pieces, 80);
    if (this.#fitting(box) >= least) return this.#jump(middleOf(box), Math.min(1, this.#fitting(box)));
    const mean = [0, 1].map((axis) => pieces.reduce((sum, point) => sum + point[axis], 0) / pieces.length);
    this.#jump(mean, LEGIBLE);
  }

  /** Moves only if part of the box is out of sight, or it can come much closer again. @type {(box: Box) => void} */
  reveal(box) {
    this.stop();
    const sight = this.sight();
    const [fromScale, toScale] = [this.scale, Math.min(this.#chosenScale, this.#fitting(box))];
    const isInSight = boxHolds(sight, [box.left, box.top]) && boxHolds(sight, [box.right, box.bottom]);
    if (isInSight && toScale < fromScale * WORTH_CLOSING_IN) return;
    const [from, to] = [this.centre, middleOf(box)];
    const start = performance.now();
    const fly = () => {
      const time = prefersStillness() ? 1 : Math.min(1, (performance.now() - start) / FLIGHT_MS);
      const share = time * time * (3 - 2 * time);
      this.#set(between(from, to, share), fromScale + (toScale - fromScale) * share);
      if (time < 1) this.#flight = requestAnimationFrame(fly);
    };
    fly();
  }

  stop() {
    cancelAnimationFrame(this.#flight);
  }

  destroy() {
    this.stop();
    clearTimeout(this.#resting);
  }

  /** @param {Box} box */
  #fitting(box) {
    return Math.min((this.size[0] - EDGES) / (box.right - box.left), (this.size[1] - EDGES) / (box.bottom - box.top));
  }

  /** @param {number} scale */
  #allowed(scale) {
    return clamp(scale, Math.min(this.#fitting(this.#bounds), 1), CLOSEST);
  }

  /** @type {(centre: Point, scale: number) => void} */
  #set(centre, scale) {
    if (Math.min(...this.size) <= EDGES) return;
    const { left, top, right, bottom } = this.#bounds;
    this.scale = this.#allowed(scale);
    this.centre = [[left, right], [top, bottom]].map(([low, high], axis) => {
      // The map's edge may come a little way in, out from under the buttons and the caption.
      const reach = Math.min((this.size[axis] / 2 - 40) / this.scale, (high - low) / 2);
      return clamp(centre[axis], low + reach, high - reach);
    });
    this.#place();
    this.#listeners.onMove();
    clearTimeout(this.#resting);
    this.#resting = window.setTimeout(() => this.#rest(), REST_MS);
  }

  /** @type {(centre: Point, scale: number) => void} */
  #jump(centre, scale) {
    this.stop();
    this.#set(centre, scale);
    this.#chosenScale = this.scale;
    this.#rest();
  }

  #place() {
    const [x, y] = this.toWindow([this.#bounds.left, this.#bounds.top]).map(Math.round);
    this.#sheet.style.transform = `translate(${x}px, ${y}px) scale(${this.scale / (this.#drawnScale || this.scale)})`;
  }

  #rest() {
    clearTimeout(this.#resting);
    const { left, top, right, bottom } = this.#bounds;
    this.#drawnScale = this.scale;
    this.#sheet.style.width = `${(right - left) * this.scale}px`;
    this.#sheet.style.height = `${(bottom - top) * this.scale}px`;
    this.#place();
    this.#listeners.onRest();
  }
}
