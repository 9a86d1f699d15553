// The one WebSocket of a page. It opens again by itself, logs in again, and repeats every call that was not
// answered; a call that changes something goes under a key, so that repeating it does it only once.
import { SOCKET_URL } from './site.js';
import { savedLogin, saveLogin } from './storage.js';

/** @import { Hello, Login, Notices, Results } from './protocol.js' */

/**
 * Notifications, and two events of the connection's own. `online` comes after each (re)connection, once it has logged
 * in: watch again there. `offline` comes when the connection is lost, or cannot be made.
 * @typedef {Notices & { online: undefined, offline: undefined }} Events
 * @typedef {{ method: string, params: object, resolve: (result: never) => void, reject: (error: Error) => void,
 *   repeats: boolean }} Call
 */

const KEYED = new Set(
  `create invite join order say invitations revoke seat unseat computer deputy command ready start direct mark erase
   rematch`.split(/\s+/),
);
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 10_000;
/** A socket can die without a word, as when a phone changes networks. */
const QUIET_MS = 30_000;

/** The server's refusal of a call. */
export class Refusal extends Error {
  /** @param {{ message: string, data?: { reason?: string, rule?: string } }} error */
  constructor({ message, data }) {
    super(message);
    this.reason = data?.reason ?? 'invalid';
    this.rule = data?.rule;
  }
}

/** 128 random bits in hex, for a key or a salt. */
export const randomWord = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export class Connection {
  /** @type {string | null} Who is logged in. */
  name = null;
  /** @type {Hello | null} The greeting on the present socket. */
  hello = null;
  online = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Call>} */
  #calls = new Map();
  /** @type {Map<string, ((params: never) => void)[]>} */
  #listeners = new Map();
  #lastId = 0;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;

  constructor() {
    this.#open();
    const hurry = () => this.#socket ?? this.#open();
    addEventListener('online', hurry);
    document.addEventListener('visibilitychange', hurry);
  }

  /**
   * @template {keyof Events} E
   * @param {E} event
   * @param {(params: Events[E]) => void} listener
   */
  on(event, listener) {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
  }

  /**
   * Waits for as long as the server is away. Rejects only with a Refusal.
   * @template {keyof Results} M
   * @param {M} method
   * @param {object} [params]
   * @returns {Promise<Results[M]>}
   */
  call(method, params = {}) {
    return this.#request(method, KEYED.has(method) ? { key: randomWord(), ...params } : params, true);
  }

  /**
   * Registers or logs in, and keeps the login for later pages.
   * @param {'register' | 'login'} method
   * @param {{ name?: string, password?: string, token?: string, club_key?: string }} params
   * @returns {Promise<Login>}
   */
  async logIn(method, params) {
    const login = await this.call(method, params);
    saveLogin(login);
    this.name = login.name;
    return login;
  }

  /** Ends the login at the server too, if that can be reached. */
  async logOut() {
    // It belongs to this socket, and the login is forgotten whatever the answer.
    if (this.online) await new Promise((resolve) => {
      this.on('offline', resolve);
      this.#request('logout', {}, false).then(resolve, resolve);
    });
    this.forgetLogin();
  }

  /** Starts again as a stranger. */
  forgetLogin() {
    saveLogin(null);
    this.name = null;
    this.#lose();
  }

  /**
   * @template {keyof Results} M
   * @param {M} method
   * @param {object} params
   * @param {boolean} repeats False for the greeting, which belongs to one socket.
   * @returns {Promise<Results[M]>}
   */
  #request(method, params, repeats) {
    return new Promise((resolve, reject) => {
      this.#calls.set(++this.#lastId, { method, params, resolve, reject, repeats });
      if (this.online || !repeats) this.#send(this.#lastId);
    });
  }

  /** @param {number} id */
  #send(id) {
    const call = this.#calls.get(id);
    if (call && this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ jsonrpc: '2.0', id, method: call.method, params: call.params }));
    }
  }

  #open() {
    const socket = (this.#socket = new WebSocket(SOCKET_URL));
    socket.onopen = () => this.#greet().catch(() => this.#lose());
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = ({ code }) => {
      if (code === 1009) this.#refuseLargest();
      this.#lose();
    };
    this.#after(QUIET_MS, () => this.#lose());
  }

  async #greet() {
    this.hello = await this.#request('hello', {}, false);
    const login = savedLogin();
    this.name = null;
    try {
      if (login) this.name = (await this.#request('login', { token: login.token }, false)).name;
    } catch (error) {
      // The token is kept: it may be an account's only key, and the fault may be the host's.
      if (!(error instanceof Refusal) || error.reason !== 'forbidden') throw error;
    }
    this.online = true;
    this.#retryMs = FIRST_RETRY_MS;
    for (const id of this.#calls.keys()) this.#send(id);
    this.#emit('online', undefined);
  }

  /** The server hangs up on a message that is too large, and would do so again. */
  #refuseLargest() {
    const size = (/** @type {Call} */ call) => JSON.stringify(call.params).length;
    const [largest] = [...this.#calls].sort(([, a], [, b]) => size(b) - size(a));
    if (!largest) return;
    this.#calls.delete(largest[0]);
    largest[1].reject(new Refusal({ message: 'That is too long to send.', data: { reason: 'limit' } }));
  }

  #lose() {
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = null;
    this.online = false;
    for (const [id, call] of this.#calls) if (!call.repeats) this.#calls.delete(id);
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#open());
    this.#retryMs = Math.min(this.#retryMs * 2, SLOWEST_RETRY_MS);
    this.#emit('offline', undefined);
  }

  /** @param {string} text */
  #receive(text) {
    this.#after(QUIET_MS, () => {
      this.#request('hello', {}, false).catch(() => {});
      this.#after(QUIET_MS, () => this.#lose());
    });
    const { id, method, params, result, error } = JSON.parse(text);
    if (method) return this.#emit(method, params);
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (error) call?.reject(new Refusal(error));
    else call?.resolve(/** @type {never} */ (result));
  }

  /**
   * @param {string} event
   * @param {unknown} params
   */
  #emit(event, params) {
    for (const listener of this.#listeners.get(event) ?? []) listener(/** @type {never} */ (params));
  }

  /**
   * There is one timer: for the next try while there is no socket, else for its silence.
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
