// A go-between on loopback, for what a sound server and network never do: lose or alter a message.
import { once } from 'node:events';
import WebSocket, { WebSocketServer } from 'ws';
import { atEnd } from './cleanup.js';

export class Relay {
  /** ws://HOST:PORT/ws */
  url;
  /** Every request that has passed. */
  requests = [];
  /** Gets each of the server's messages and the request that it answers. Gives it back, or null to hang up. */
  onAnswer = (message) => message;
  /** Awaited before each request is passed on. */
  onRequest = () => {};

  static async to(t, server) {
    const relay = new Relay();
    const listener = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    listener.on('connection', (near) => relay.#join(near, new WebSocket(server.url)));
    atEnd(t, () => {
      listener.clients.forEach((near) => near.terminate());
      listener.close();
    });
    await once(listener, 'listening');
    relay.url = `ws://127.0.0.1:${listener.address().port}/ws`;
    return relay;
  }

  #join(near, far) {
    const opened = new Promise((done) => far.on('open', done));
    const hangUp = () => [near, far].forEach((socket) => socket.terminate());
    let request;
    for (const socket of [near, far]) socket.on('error', hangUp).on('close', hangUp);
    near.on('message', async (data) => {
      request = JSON.parse(data);
      this.requests.push(request);
      await Promise.all([opened, this.onRequest(request)]);
      far.send(data.toString());
    });
    far.on('message', (data) => {
      const message = this.onAnswer(JSON.parse(data), request);
      if (message) near.send(JSON.stringify(message));
      else hangUp();
    });
  }
}
