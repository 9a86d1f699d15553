// The board's keys.

export const KEY_HELP =
  'Map. Arrows move the cursor, or with Shift the map; N and P go to the next and previous choice; Enter picks; ' +
  'plus and minus zoom; 0 shows the whole map.';

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Commands
 * @property {(direction: number[]) => void} step
 * @property {(direction: number[]) => void} pan
 * @property {(step: number) => void} nextChoice
 * @property {(steps: number) => void} zoom
 * @property {() => void} fit
 * @property {() => void} pick
 * @property {() => boolean} dismiss False if there was nothing to close, and the key is left to the page.
 */

/** @type {(element: HTMLElement, commands: Commands) => void} */
export function followKeys(element, commands) {
  element.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (ARROWS[key]) (event.shiftKey ? commands.pan : commands.step)(ARROWS[key]);
    else if (key === 'n' || key === 'p') commands.nextChoice(key === 'n' ? 1 : -1);
    else if (key === '+' || key === '=' || key === '-') commands.zoom(key === '-' ? -1 : 1);
    else if (key === '0') commands.fit();
    else if ((key === 'Enter' || key === ' ') && !(event.target instanceof HTMLButtonElement)) commands.pick();
    else if (key !== 'Escape' || !commands.dismiss()) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
