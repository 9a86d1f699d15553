// An outside client, written from docs/protocol.md alone: it shares no code with the product.
// Whatever a test is about, its connections hold the server to the promises that always apply:
// every message fits schema/, `seq` rises by exactly 1, and each patch gives a valid view.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import WebSocket from 'ws';
import { atEnd } from './cleanup.js';
import { applyPatch } from './patches.js';
import { checkIncoming, checkRequest, checkView } from './schemas.js';
import { orHang } from './waiting.js';

/** The server's error reply. */
export class CallError extends Error {
  constructor(request, { code, message, data }) {
    super(`${request.method} ${JSON.stringify(request.params)?.slice(0, 200)}: ${data.reason}: ${message}`);
    Object.assign(this, { code, text: message, ...data });
  }
}

export class ConnectionClosed extends Error {}

/** Awaits a call that must fail for `reason`, and gives its CallError. */
export async function fails(reason, call) {
  const outcome = await call.catch((error) => error);
  if (!(outcome instanceof Error)) assert.fail(`expected '${reason}', got ${JSON.stringify(outcome).slice(0, 300)}`);
  if (!(outcome instanceof CallError)) throw outcome;
  assert.equal(outcome.reason, reason, `expected '${reason}', got ${outcome.message}`);
  return outcome;
}

export class Connection {
  /** Every message that has arrived, parsed, and the same as text. */
  received = [];
  transcript = [];
  /** The WebSocket close code, once closed. */
  closeCode = null;
  #nextId = 1;
  #pending = new Map();
  #watches = [];
  #news = new EventEmitter().setMaxListeners(0);
  #fault = null;

  static async open(t, url, options = {}) {
    const connection = new Connection(new WebSocket(url, { perMessageDeflate: false, ...options }));
    atEnd(t, () => {
      connection.socket.terminate();
      if (connection.#fault) throw connection.#fault;
    });
    await orHang(once(connection.socket, 'open'), `a connection to ${url}`);
    return connection;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on('message', (data, isBinary) => {
      try {
        assert.ok(!isBinary, 'the server sent a binary message');
        this.#receive(data.toString());
      } catch (error) {
        this.#fault ??= error;
        this.#abandonCalls(error);
      }
      this.#news.emit('news');
    });
    socket.on('error', () => {}); // A close always follows, and is what tests look at.
    socket.on('close', (code) => {
      this.closeCode = code;
      this.#abandonCalls(new ConnectionClosed(`the connection closed with ${code}`));
      this.#news.emit('news');
    });
  }

  /** Gives the result, or throws a CallError. The request goes out at once, so calls can be pipelined. */
  call(method, params = {}) {
    const request = { jsonrpc: '2.0', id: this.#nextId++, method, params };
    checkRequest(JSON.parse(JSON.stringify(request)));
    return this.#send(request);
  }

  /** The same for a request that need not fit the schemas. */
  callUnchecked(method, params) {
    return this.#send({ jsonrpc: '2.0', id: this.#nextId++, method, params });
  }

  /** A round trip, after which whatever the server had already sent has arrived. */
  async sync() {
    await this.call('games');
  }

  /** `{ match, audience, seq, view }`, kept up to date from the diffs; by default for the audience last watched. */
  watched(match, as) {
    return this.#watches.findLast((watch) => watch.match === match && watch.audience === (as ?? watch.audience));
  }

  view(match, as) {
    return this.watched(match, as).view;
  }

  /** The parameters of each notification of this name so far. */
  notices(method) {
    return this.received.filter((message) => message.method === method).map((message) => message.params);
  }

  /** Tries `probe` after each message, and gives its first truthy value. */
  async until(probe, what = probe.toString()) {
    for (;;) {
      if (this.#fault) throw this.#fault;
      const value = probe();
      if (value) return value;
      if (this.closeCode !== null) throw new ConnectionClosed(`closed with ${this.closeCode} before ${what}`);
      await orHang(once(this.#news, 'news'), what);
    }
  }

  /** Waits for the connection to close, and gives the code. */
  closed() {
    return this.until(() => this.closeCode, 'the connection to close');
  }

  close() {
    this.socket.close();
    return this.closed();
  }

  #send(request) {
    const answered = new Promise((resolve, reject) => {
      if (this.#fault) throw this.#fault;
      if (this.closeCode !== null) throw new ConnectionClosed(`the connection closed with ${this.closeCode}`);
      this.#pending.set(request.id, { request, resolve, reject });
      this.socket.send(JSON.stringify(request));
    });
    return orHang(answered, `the answer to ${request.method}`);
  }

  #abandonCalls(error) {
    for (const { reject } of this.#pending.values()) reject(error);
    this.#pending.clear();
  }

  #receive(text) {
    const message = JSON.parse(text);
    const call = this.#pending.get(message.id);
    this.received.push(message);
    this.transcript.push(text);
    checkIncoming(message, call?.request.method);
    if (message.method === 'diff') this.#applyDiff(message.params);
    if (!call) return;
    this.#pending.delete(message.id);
    if (message.error) return call.reject(new CallError(call.request, message.error));
    const { method, params } = call.request;
    const { audience, seq, view } = message.result;
    if (method === 'watch' || method === 'unwatch') {
      const ends = (watch) => watch.audience === audience || (method === 'unwatch' && !params.as);
      this.#watches = this.#watches.filter((watch) => watch.match !== params.match || !ends(watch));
    }
    if (method === 'watch') this.#watches.push({ match: params.match, audience, seq, view });
    call.resolve(message.result);
  }

  #applyDiff({ match, audience, seq, patch }) {
    const watch = this.watched(match, audience);
    assert.ok(watch, `a diff for another audience or match: ${audience} in ${match}`);
    assert.equal(seq, watch.seq + 1, `diff ${seq} follows ${watch.seq}`);
    const view = applyPatch(watch.view, patch);
    checkView(view);
    this.#watches = this.#watches.map((each) => (each === watch ? { match, audience, seq, view } : each));
  }
}
