// The visitor's preferences, kept in his browser.
import { recall, remember } from '../common/storage.js';

export const SETTINGS = {
  follow: { title: 'Follow the action on the map', preset: true },
  // A mouse has shown the route before the click; a finger has not, and slips more.
  quick: { title: 'Make a plain move without asking to confirm', preset: matchMedia('(pointer: fine)').matches },
};

/** @param {keyof SETTINGS} name */
export const setting = (name) => (recall(name) ?? String(SETTINGS[name].preset)) === 'true';

/**
 * @param {keyof SETTINGS} name
 * @param {boolean} value
 */
export const changeSetting = (name, value) => remember(name, String(value));
