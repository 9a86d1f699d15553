// Headless Chromium, started once for a test file. Each visitor has a profile of his own.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { atEnd } from './cleanup.js';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** The desktop layout at little cost, since every pixel is painted by the processor. */
export const SMALL = { viewport: { width: 900, height: 640 } };
export const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

const HANG_MS = 90_000;
/** The shell is Chromium without its windows, and costs far less to run. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
/** The browser must reach nothing but loopback. */
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];
/** What the browser says by itself while a server is down. */
const SERVER_AWAY = /^WebSocket connection to .* failed/;

function findChromium() {
  const onPath = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env.SANDTABLE_CHROMIUM || onPath.find(existsSync);
  assert.ok(found, 'Chromium is not on PATH: install it, or name it in SANDTABLE_CHROMIUM');
  return found;
}

let launched;
after(async () => (await launched)?.close());

/** http://HOST:PORT */
export const siteOf = (server) => server.url.replace(/^ws/, 'http').replace(/\/ws$/, '');

/**
 * A Playwright page, whose `sent` and `received` hold the text of its every WebSocket message. The test
 * fails on an uncaught error, a console error, or a breach of the content security policy, which the console reports;
 * one that expects such a fault takes it out of `faults`. `login` is a `{ name, token }` that the browser already has
 * for `server`, and `saved` its settings; the other options are Playwright's.
 */
export async function newVisitor(t, server, { login, saved, ...options } = {}) {
  launched ??= chromium.launch({ executablePath: findChromium(), args: FLAGS, timeout: HANG_MS });
  const { origin, pathname } = new URL(`${siteOf(server)}/`);
  const kept = { ...saved, ...(login && { name: login.name, token: login.token }) };
  const localStorage = Object.entries(kept).map(([name, value]) => ({ name: `sandtable:${pathname}:${name}`, value }));
  const context = await (await launched).newContext({
    ...DESKTOP,
    reducedMotion: 'reduce',
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
    ...options,
  });
  context.setDefaultTimeout(HANG_MS);
  const page = await context.newPage();
  const faults = [];
  Object.assign(page, { sent: [], received: [], faults });
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => page.sent.push(payload));
    socket.on('framereceived', ({ payload }) => page.received.push(payload));
  });
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => {
    if (message.type() === 'error' && !SERVER_AWAY.test(message.text())) faults.push(message.text());
  });
  atEnd(t, async () => {
    await context.close();
    assert.deepEqual(faults, [], 'the page reported errors');
  });
  return page;
}
