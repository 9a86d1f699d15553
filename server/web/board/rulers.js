// The numbers of a grid's columns and rows, which stay at the window's edges as the map moves.
import { svg } from '../common/dom.js';

/** The least room for a label, in pixels: across, and down. */
const ROOM = [22, 15];
const BREADTH = [15, 20];

export class Rulers {
  node = svg('svg', { class: 'board-rulers', 'aria-hidden': 'true' });
  /** @type {{axis: number, number: number, at: number, node: SVGElement}[]} */
  #ticks = [];
  #pitch;

  /** @param {import('./ground.js').Ground} ground */
  constructor(ground) {
    this.#pitch = ground.pitch;
    const { geometry } = ground.board;
    if (geometry.kind === 'area') return;
    this.node.append(
      svg('rect', { width: '100%', height: BREADTH[0] }),
      svg('rect', { y: BREADTH[0], width: BREADTH[1], height: '100%' }),
    );
    const places = Object.values(ground.board.places);
    const labels = geometry.kind === 'hex' ? [geometry.column_labels, geometry.row_labels] : [];
    for (const axis of [0, 1]) {
      for (const number of new Set(places.map(({ column = 0, row = 0 }) => (axis ? row : column)))) {
        const node = svg(
          'text',
          axis ? { x: BREADTH[1] / 2, dy: 3.5 } : { y: 11 },
          labels[axis]?.[number - 1] ?? String(number),
        );
        // A row of hexes zigzags, and its label stands between the two heights.
        const at = (number + (axis && geometry.kind === 'hex' ? 0.25 : 0)) * ground.pitch[axis];
        this.#ticks.push({ axis, number, at, node: this.node.appendChild(node) });
      }
    }
  }

  /** @param {import('./camera.js').Camera} camera */
  follow(camera) {
    for (const { axis, number, at, node } of this.#ticks) {
      const pixel = camera.toWindow([at, at])[axis];
      const every = Math.ceil(ROOM[axis] / (this.#pitch[axis] * camera.scale));
      const shown = number % every === 0 && pixel > BREADTH[1] + 4 && pixel < camera.size[axis];
      node.setAttribute('display', shown ? 'inline' : 'none');
      if (shown) node.setAttribute(axis ? 'y' : 'x', pixel.toFixed(0));
    }
  }
}
