// The map itself, in three pictures that are repainted apart: what play never changes, what it does, and over them what
// follows the pointer.
import { h, svg } from '../common/dom.js';
import { Holdings } from './holdings.js';
import { drawLines } from './lines.js';
import { drawNames, drawNumbers, drawRegions, regionMatters } from './names.js';
import { OverlayLayers } from './overlays.js';
import { Pieces } from './pieces.js';
import { drawTerrain } from './terrain.js';

/** @import { GameEvent, View } from '../common/protocol.js' */
/** @import { Overlays } from './board.js' */

/** Below these scales, small print and then places' numbers are too small to read, and are not drawn. */
const PRINT_SCALE = 0.42;
const NUMBER_SCALE = 0.95;

export class Sheet {
  #regions = svg('g');
  #numbers = svg('g', { class: 'numbers' });
  #shownRegions = '';
  #ground;
  #holdings;
  #overlays;

  /** @param {import('./ground.js').Ground} ground */
  constructor(ground) {
    this.#ground = ground;
    this.#holdings = new Holdings(ground);
    this.#overlays = new OverlayLayers(ground);
    this.pieces = new Pieces(ground);
    const { left, top, right, bottom } = ground.bounds;
    const frame = { viewBox: [left, top, right - left, bottom - top].join(' '), 'aria-hidden': 'true' };
    const below = [this.#numbers, this.#holdings.under, this.#regions, this.#overlays.under, drawNames(ground)];
    this.node = h(
      'div',
      { class: 'board-sheet' },
      svg('svg', frame, drawTerrain(ground, drawLines(ground))),
      svg('svg', frame, below, this.pieces.node, this.#holdings.over),
      svg('svg', frame, this.#overlays.over),
    );
  }

  /** Gives the places whose pieces changed. @type {(view: View, events?: GameEvent[]) => Set<string>} */
  show(view, events) {
    const regions = this.#ground.board.regions.filter((region) => regionMatters(region, view.phase));
    const names = String(regions.map(({ name }) => name));
    if (names !== this.#shownRegions) this.#regions.replaceChildren(...drawRegions(this.#ground, regions));
    this.#shownRegions = names;
    this.#holdings.show(view.places ?? {});
    return this.pieces.show(view.pieces ?? {}, events);
  }

  /** @param {Overlays & { pointed?: string[] }} overlays */
  overlay(overlays) {
    this.#overlays.show(overlays);
    if (overlays.litPieces) this.pieces.flag('lit', overlays.litPieces);
    if (overlays.pickedPieces) this.pieces.flag('picked', overlays.pickedPieces);
  }

  /** Draws as much as can be read from where the camera is. @param {import('./camera.js').Camera} camera */
  detail(camera) {
    this.node.classList.toggle('far', camera.scale < PRINT_SCALE);
    const isNumbered = this.#ground.kind !== 'area' && camera.scale >= NUMBER_SCALE;
    this.#numbers.replaceChildren(...(isNumbered ? drawNumbers(this.#ground, camera.sight(60)) : []));
  }
}
