// Mouse, wheel and fingers: a drag pans, a pinch or the wheel zooms, and a press that stays put is a tap.
import { between, clamp, distance } from './plane.js';

/** @import { Point } from './plane.js' */
/** @typedef {(pixel: Point, node: EventTarget | null) => void} PointListener */

/** How far a press may wander, in pixels, and still be a tap. */
const SLACK = { mouse: 4, finger: 10 };
const PIXELS_PER_LINE = 30;

/**
 * @param {HTMLElement} surface
 * @param {import('./camera.js').Camera} camera
 * @param {{onTap: PointListener, onHover: PointListener, onLeave: () => void}} listeners
 */
export function followGestures(surface, camera, { onTap, onHover, onLeave }) {
  /** By pointer, where it last was. @type {Map<number, Point>} */
  const pressed = new Map();
  /** @type {{pixel: Point, node: EventTarget | null} | undefined} */
  let tap;
  /** @param {MouseEvent} event */
  const pixelOf = (event) => {
    const { left, top } = surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  surface.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    camera.stop();
    pressed.set(event.pointerId, pixelOf(event));
    tap = pressed.size === 1 ? { pixel: pixelOf(event), node: event.target } : undefined;
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener('pointermove', (event) => {
    const [before, now] = [pressed.get(event.pointerId), pixelOf(event)];
    if (!before) return onHover(now, event.target);
    if (tap && distance(tap.pixel, now) < (event.pointerType === 'mouse' ? SLACK.mouse : SLACK.finger)) return;
    tap = undefined;
    pressed.set(event.pointerId, now);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) camera.zoom(distance(now, other) / (distance(before, other) || 1), between(before, other));
    camera.pan(now.map((value, axis) => (value - before[axis]) / pressed.size));
  });
  surface.addEventListener('pointerup', (event) => {
    if (pressed.delete(event.pointerId) && tap) onTap(tap.pixel, tap.node);
    tap = undefined;
  });
  surface.addEventListener('pointercancel', (event) => pressed.delete(event.pointerId));
  // Or the click that follows a tap would land on whatever the tap has opened.
  surface.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  surface.addEventListener('pointerleave', (event) => event.pointerType === 'mouse' && onLeave());
  surface.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1);
      // A touchpad's pinch comes as small turns of the wheel with the control key.
      camera.zoom(Math.exp(clamp(-pixels * (event.ctrlKey ? 0.01 : 0.002), -0.5, 0.5)), pixelOf(event));
    },
    { passive: false },
  );
}
