// What this browser remembers about this server. Where storage is barred or full, it lasts as long as the page.
import { LOBBY_URL } from './site.js';

/** @import { Login } from './protocol.js' */

/** Two servers may share an origin behind one proxy. */
const PREFIX = `sandtable:${new URL(LOBBY_URL).pathname}:`;

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {string | null}
 */
export function recall(name) {
  try {
    return unsaved.has(name) ? (unsaved.get(name) ?? null) : localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value Null forgets it.
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** @returns {Login | null} */
export function savedLogin() {
  const [name, token] = [recall('name'), recall('token')];
  return name && token ? { name, token } : null;
}

/** @param {Login | null} login */
export function saveLogin(login) {
  remember('name', login?.name ?? null);
  remember('token', login?.token ?? null);
}

/**
 * Keeps the first commitment to a match's dice that this browser saw, and gives that one.
 * @param {string} match
 * @param {string} commitment
 */
export function keepCommitment(match, commitment) {
  const first = recall(`commitment:${match}`);
  if (!first) remember(`commitment:${match}`, commitment);
  return first ?? commitment;
}
