// What the page lays over the map: choices, routes, battles and plans. Each part is redrawn only when it changes.
import { svg } from '../common/dom.js';
import { bearing, distance, linesPath, loopsPath, starPath, toward } from './plane.js';
import { lettering, placed } from './paint.js';

/** @import { Plan } from '../common/protocol.js' */
/** @import { Overlays } from './board.js' */
/** @import { Ground } from './ground.js' */

const NOTE_LETTERS = 36;

/** @type {(ground: Ground, places: string[], name: string) => SVGElement[]} */
function outlined(ground, places, name) {
  const d = loopsPath(ground.outlineOf(ground.cellsOf(new Set(places))));
  return d ? [svg('path', { d, class: 'casing' }), svg('path', { d, class: name })] : [];
}

/** @type {(ground: Ground, places: string[], name: string) => SVGElement[]} */
function arrow(ground, places, name) {
  const points = ground.cellsOf(places.filter((place, i) => place !== places[i - 1])).map((cell) => cell.centre);
  if (points.length < 2) return [];
  const [before, last] = points.slice(-2);
  // It stops short of the centres, where the counters stand.
  const tip = toward(last, before, Math.min(19, distance(last, before) * 0.3));
  const d = linesPath([[toward(points[0], points[1], 10), ...points.slice(1, -1), toward(tip, before, 9)]], 20);
  const head = svg('path', {
    d: 'M2 0l-15-8.5l3 8.5l-3 8.5z',
    class: 'head',
    transform: `translate(${tip}) rotate(${bearing(before, last)})`,
  });
  return [
    svg('g', { class: `arrow ${name}` }, svg('path', { d, class: 'casing' }), svg('path', { d, class: 'shaft' }), head),
  ];
}

/** @type {(ground: Ground, plan: Plan) => SVGElement[]} */
function drawPlan(ground, { kind, places, text = '' }) {
  const cell = ground.cellsOf(places).at(-1);
  if (!cell) return [];
  const letters = [...text];
  const short = letters.length > NOTE_LETTERS ? `${letters.slice(0, NOTE_LETTERS - 1).join('')}…` : text;
  const sign =
    kind === 'arrow'
      ? arrow(ground, places, 'plan')
      : [placed(cell.centre, svg('circle', { r: 29, class: 'plan-ring' }))];
  return [
    ...sign,
    ...(text ? [lettering(short, [cell.centre[0], cell.centre[1] - 38], 12, { class: 'name plan-note' })] : []),
  ];
}

/** @type {(ground: Ground, places: string[]) => SVGElement[]} */
const drawLit = (ground, places) => [
  ...ground
    .cellsOf(new Set(places))
    .map(({ id, outline }) => svg('path', { d: loopsPath([outline]), class: 'lit-place', 'data-lit': id })),
  ...outlined(ground, places, 'lit-edge'),
];

/** @type {(ground: Ground, places: string[]) => SVGElement[]} */
function drawBattle(ground, places) {
  const bursts =
    ground.kind === 'area' ? [] : ground.cellsOf(places).map(({ centre }) => starPath(centre, 37, 12, 0.74));
  return [...outlined(ground, places, 'battle'), ...bursts.map((d) => svg('path', { d, class: 'burst' }))];
}

/**
 * From the bottom up; those from `plans` on lie over the counters.
 * @type {Record<string, (ground: Ground, value: never) => SVGElement[]>}
 */
const PARTS = {
  litPlaces: drawLit,
  lastMoves: (ground, /** @type {string[][]} */ paths) => paths.flatMap((path) => arrow(ground, path, 'last-move')),
  noted: (ground, places) => outlined(ground, places, 'noted'),
  battle: drawBattle,
  pickedPlaces: (ground, places) => outlined(ground, places, 'picked-place'),
  plans: (ground, /** @type {Plan[]} */ plans) => plans.flatMap((plan) => drawPlan(ground, plan)),
  route: (ground, places) => arrow(ground, places, 'route'),
  pointed: (ground, places) => outlined(ground, places, 'pointed'),
};

export class OverlayLayers {
  under = svg('g');
  over = svg('g');
  /** @type {Map<string, {node: SVGElement, look: string}>} */
  #parts = new Map();
  #ground;

  /** @param {Ground} ground */
  constructor(ground) {
    this.#ground = ground;
    let layer = this.under;
    for (const name of Object.keys(PARTS)) {
      if (name === 'plans') layer = this.over;
      this.#parts.set(name, { node: layer.appendChild(svg('g', { 'data-overlay': name })), look: '[]' });
    }
  }

  /** @param {Overlays & {pointed?: string[]}} overlays */
  show(overlays) {
    for (const [name, value] of Object.entries(overlays)) {
      const part = this.#parts.get(name);
      const look = JSON.stringify(value);
      if (!part || !value || part.look === look) continue;
      part.look = look;
      part.node.replaceChildren(...PARTS[name](this.#ground, /** @type {never} */ (value)));
    }
  }
}
