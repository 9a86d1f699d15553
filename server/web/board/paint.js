// Paths, lettering, and the colours to paint them with.
import { svg } from '../common/dom.js';

/** @typedef {Record<string, string | number | undefined>} Attributes */

export const INK = '#2b2721';
export const PAPER = '#fffdf5';

/** @type {(d: string, fill: string, more?: Attributes) => SVGPathElement} */
export const filled = (d, fill, more) => svg('path', { d, fill, ...more });

/** @type {(d: string, stroke: string, width: number, more?: Attributes) => SVGPathElement} */
export const stroked = (d, stroke, width, more) =>
  svg('path', { d, fill: 'none', stroke, 'stroke-width': width, ...more });

/** @type {(point: number[], ...children: Node[]) => SVGGElement} */
export const placed = ([x, y], ...children) => svg('g', { transform: `translate(${x} ${y})` }, ...children);

/**
 * Text centred on a point.
 * @type {(text: string, point: number[], size: number, more?: Attributes) => SVGTextElement}
 */
export const lettering = (text, [x, y], size, more) =>
  svg('text', { x, y: y + size * 0.35, 'font-size': size, 'text-anchor': 'middle', ...more }, text);

let lastId = 0;

/** For patterns and clips, whose ids are shared by the whole document. */
export const freshId = () => `board-${++lastId}`;

/** @type {(color: string) => number[]} */
const channelsOf = (color) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

/**
 * @param {string} color #rrggbb
 * @param {number} towards 0 for black, 255 for white
 * @param {number} share
 */
function mix(color, towards, share) {
  const channels = channelsOf(color).map((value) => Math.round(value + (towards - value) * share));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** @type {(color: string, share: number) => string} */
export const darker = (color, share) => mix(color, 0, share);

/** @type {(color: string, share: number) => string} */
export const lighter = (color, share) => mix(color, 255, share);

/**
 * A strong colour keeps enough of itself to show on paper, and a grey one pales enough to show on grey.
 * @param {string} color
 */
export const pale = (color) =>
  lighter(color, 0.82 - (Math.max(...channelsOf(color)) - Math.min(...channelsOf(color))) / 440);

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
