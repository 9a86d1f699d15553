// The counters on the map. A new view is compared with what is drawn, and only the places that differ are touched.
import { svg } from '../common/dom.js';
import { drawCounter } from './counter.js';
import { areaSpots, stackSpots } from './layout.js';
import { discPath } from './plane.js';
import { filled, INK, lettering, PAPER, prefersStillness } from './paint.js';

/** @import { GameEvent, Piece } from '../common/protocol.js' */
/** @import { Spot } from './layout.js' */
/** @typedef {{id: string, piece: Piece, look: string, place: string, node: SVGGElement, spot?: Spot}} Drawn */

const STEP_MS = 130;
const LONGEST_MOVE_MS = 1100;
const FADE_MS = 350;
/** More changes than this at once, as in a set-up, are not worth watching one by one. */
const MOST_ANIMATED = 40;

/** @type {(spot: Spot) => string} */
const cssTransform = ({ point: [x, y], scale }) => `translate(${x}px, ${y}px) scale(${scale})`;

/** Ghosts lie lowest. @type {(a: Drawn, b: Drawn) => number} */
const topFirst = (a, b) =>
  Number(!a.piece.at) - Number(!b.piece.at) || (a.piece.level ?? 0) - (b.piece.level ?? 0) || (a.id < b.id ? -1 : 1);

/**
 * The places that a piece passed between two others.
 * @type {(events: GameEvent[], id: string, from: string, to: string) => string[]}
 */
function waypoints(events, id, from, to) {
  const own = events.filter((event) => event.piece === id).flatMap((event) => event.places ?? []);
  // A group's move names only one of its pieces.
  const shared = events.find(({ places }) => places?.[0] === from && places.at(-1) === to)?.places ?? [];
  const path = own.includes(to) ? own : shared;
  return path.slice(path.indexOf(from) + 1, path.lastIndexOf(to)).filter((place, i, all) => place !== all[i - 1]);
}

export class Pieces {
  node = svg('g');
  /** @type {Map<string, Drawn>} */
  #drawn = new Map();
  /** By place. @type {Map<string, SVGGElement>} */
  #groups = new Map();
  /** By class, the pieces that have it. @type {Map<string, Set<string>>} */
  #flags = new Map();
  #ground;
  #scale;

  /** @param {import('./ground.js').Ground} ground */
  constructor(ground) {
    this.#ground = ground;
    // Smaller counters leave the shapes that block sight in view.
    this.#scale = [...ground.cells.values()].some(({ place }) => place.shapes) ? 0.88 : 1;
  }

  /** From the top down. @type {(place: string) => Drawn[]} */
  at(place) {
    return [...this.#drawn.values()].filter((drawn) => drawn.place === place).sort(topFirst);
  }

  /** @type {(ids?: Iterable<string>) => string[]} */
  places(ids = this.#drawn.keys()) {
    return [...ids].flatMap((id) => this.#drawn.get(id)?.place ?? []);
  }

  /** Gives a class to these pieces and no others. @type {(name: string, ids: string[]) => void} */
  flag(name, ids) {
    const [before, after] = [this.#flags.get(name) ?? [], new Set(ids)];
    for (const id of [...before, ...after]) this.#drawn.get(id)?.node.classList.toggle(name, after.has(id));
    this.#flags.set(name, after);
  }

  /**
   * @param {Record<string, Piece>} pieces
   * @param {GameEvent[]} [events] Without them nothing is animated.
   * @returns {Set<string>} The places that changed.
   */
  show(pieces, events) {
    /** @type {Set<string>} */
    const touched = new Set();
    /** By piece, the place that it left. @type {Map<string, string>} */
    const origins = new Map();
    const gone = new Map(this.#drawn);
    for (const [id, piece] of Object.entries(pieces)) {
      const place = piece.at ?? piece.seen;
      if (!place || !this.#ground.cells.has(place)) continue;
      const old = gone.get(id);
      gone.delete(id);
      const look = [piece.side, piece.kind, piece.label, piece.face, piece.marks, !piece.at].join('|');
      if (old?.look !== look || old.place !== place || old.piece.level !== piece.level)
        touched.add(place).add(old?.place ?? place);
      if (old && old.place !== place) origins.set(id, old.place);
      const node = old?.node ?? this.#newNode(id);
      if (old?.look !== look) node.lastChild?.replaceWith(drawCounter(this.#ground.board, piece));
      // A copy, since the caller may patch its view in place.
      this.#drawn.set(id, { id, piece: { ...piece }, look, place, node, spot: old?.spot });
    }
    const moving = events && touched.size <= MOST_ANIMATED && !prefersStillness() ? events : undefined;
    for (const drawn of gone.values()) {
      touched.add(drawn.place);
      this.#remove(drawn, Boolean(moving));
    }
    for (const place of touched) this.#arrange(place, origins, moving);
    return touched;
  }

  /** @param {string} id */
  #newNode(id) {
    const classes = [...this.#flags].filter(([, ids]) => ids.has(id)).map(([name]) => name);
    const halo = svg('rect', { class: 'halo', x: -24.5, y: -24.5, width: 49, height: 49, rx: 7 });
    return svg('g', { class: ['piece', ...classes].join(' '), 'data-piece': id }, halo, svg('g'));
  }

  /** @type {(drawn: Drawn, fades: boolean) => void} */
  #remove({ id, node }, fades) {
    this.#drawn.delete(id);
    node.remove();
    if (!fades) return;
    for (const name of ['class', 'data-piece', 'data-at']) node.removeAttribute(name);
    this.node.append(node);
    node.animate({ opacity: [1, 0] }, FADE_MS).onfinish = () => node.remove();
  }

  /** @type {(place: string, origins: Map<string, string>, events?: GameEvent[]) => void} */
  #arrange(place, origins, events) {
    const [cell] = this.#ground.cellsOf([place]);
    const stack = this.at(place);
    this.#groups.get(place)?.remove();
    this.#groups.delete(place);
    if (!stack.length) return;
    const isArea = this.#ground.kind === 'area';
    if (isArea)
      stack.sort((a, b) => a.piece.side.localeCompare(b.piece.side) || a.piece.kind.localeCompare(b.piece.kind));
    const spots = isArea
      ? areaSpots(cell, stack.length)
      : stackSpots(
          cell,
          stack.map(({ piece }) => piece.side),
          this.#scale,
        );
    // Last in the layer, so that a counter on its way here passes over the others.
    const group = this.node.appendChild(svg('g', {}, ...stack.map(({ node }) => node).reverse()));
    this.#groups.set(place, group);
    stack.forEach((drawn, i) => {
      const before = drawn.spot;
      drawn.spot = spots[i];
      drawn.node.setAttribute('transform', `translate(${spots[i].point}) scale(${spots[i].scale})`);
      drawn.node.dataset.at = place;
      const from = origins.get(drawn.id);
      if (before && cssTransform(before) === cssTransform(spots[i])) return;
      if (before) for (const animation of drawn.node.getAnimations()) animation.cancel();
      if (events) this.#glide(drawn.node, before, from ? waypoints(events, drawn.id, from, place) : [], spots[i]);
    });
    const count = stack.filter(({ piece }) => piece.at).length;
    if (!isArea && count > 1) group.append(countBadge(spots[0], count));
  }

  /** @type {(node: SVGGElement, from: Spot | undefined, via: string[], to: Spot) => void} */
  #glide(node, from, via, to) {
    if (!from) {
      node.animate({ opacity: [0, 1] }, FADE_MS);
      return;
    }
    const spots = [from, ...this.#ground.cellsOf(via).map(({ centre }) => ({ point: centre, scale: to.scale })), to];
    const duration = Math.min(LONGEST_MOVE_MS, STEP_MS * (spots.length + 1));
    node.animate({ transform: spots.map(cssTransform) }, { duration, easing: 'ease-in-out' });
  }
}

/** @type {(top: Spot, count: number) => SVGElement} */
function countBadge({ point: [x, y], scale }, count) {
  const corner = [x - 18 * scale, y - 19 * scale];
  return svg(
    'g',
    { class: 'print count' },
    filled(discPath(corner, 5.6), PAPER, { stroke: INK, 'stroke-width': 0.9 }),
    lettering(String(count), corner, 8, { fill: INK }),
  );
}
