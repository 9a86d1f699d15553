// Addresses on this server. They start from this file's own, which has a proxy's prefix if there is one.

export const LOBBY_URL = new URL('../../', import.meta.url).href;

export const SOCKET_URL = `${LOBBY_URL.replace(/^http/, 'ws')}ws`;

/** @param {string} match */
export const matchUrl = (match) => `${LOBBY_URL}m/${encodeURIComponent(match)}`;
