// A reverse proxy on loopback that puts a server under /club, and logs what such a proxy can.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { atEnd } from './cleanup.js';

const PREFIX = '/club';
/** The proxy's own, at /club/plain. */
const PLAIN_PAGE = '<link rel="icon" href="data:,">';

/** Gives `{ url, log }`. The URL is the WebSocket's, and the log has each request's address and headers. */
export async function proxyTo(t, server) {
  const log = [];
  const sockets = new Set();
  const pathOf = ({ url, headers }) => {
    log.push(`${url} ${JSON.stringify(headers)}`);
    return url.startsWith(`${PREFIX}/`) ? url.slice(PREFIX.length) : '/outside-the-prefix';
  };
  const proxy = createServer((asked, reply) => {
    if (asked.url === `${PREFIX}/plain`)
      return void reply.writeHead(200, { 'content-type': 'text/html' }).end(PLAIN_PAGE);
    const options = { host: '127.0.0.1', port: server.port, path: pathOf(asked), headers: asked.headers };
    request(options, (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers)))
      .on('error', () => reply.destroy())
      .end();
  });
  proxy.on('upgrade', (asked, near) => {
    const far = connect(server.port, '127.0.0.1');
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${pathOf(asked)} HTTP/1.1\r\n${headers.join('')}\r\n`);
    for (const socket of [near, far]) {
      sockets.add(socket.on('error', () => {}).on('close', () => [near, far].forEach((each) => each.destroy())));
    }
    near.pipe(far).pipe(near);
  });
  atEnd(t, () => {
    sockets.forEach((socket) => socket.destroy());
    proxy.close().closeAllConnections();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return { url: `ws://127.0.0.1:${proxy.address().port}${PREFIX}/ws`, log };
}
