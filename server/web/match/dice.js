// Checking the dice once the seed is out, as docs/protocol.md describes.

/** @import { Match } from './match.js' */

const HMAC = { name: 'HMAC', hash: 'SHA-256' };

/** @param {BufferSource} secret */
const hmacKey = (secret) => crypto.subtle.importKey('raw', secret, HMAC, false, ['sign']);

/**
 * @param {CryptoKey} key
 * @param {string} text
 */
const hmac = (key, text) => crypto.subtle.sign(HMAC, key, new TextEncoder().encode(text));

/** @param {ArrayBuffer} bytes */
const toHex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** @param {string} hex */
const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/**
 * @param {CryptoKey} key
 * @param {number} number
 * @param {number} faces
 */
async function roll(key, number, faces) {
  const fairLimit = 2 ** 32 - (2 ** 32 % faces);
  for (let attempt = 0; ; attempt++) {
    const value = new DataView(await hmac(key, `${number}:${attempt}`)).getUint32(0);
    if (value < fairLimit) return (value % faces) + 1;
  }
}

/**
 * Needs the whole history.
 * @param {Match} match
 * @returns {Promise<{ isFalse: boolean, text: string }>}
 */
export async function checkDice({ view: { dice }, board, timeline, commitment }) {
  const wrong = (/** @type {string} */ text) => ({ isFalse: true, text: `The dice do not check: ${text}` });
  const fine = (/** @type {string} */ text) => ({ isFalse: false, text });
  if (dice.commitment !== commitment)
    return wrong('the server has changed its commitment since this browser first saw it.');
  if (!dice.seed)
    return fine('The server has committed itself to every roll. This page checks them when the match ends.');
  if (!isSecureContext)
    return fine("A browser can check the dice only over HTTPS. Download the record, and run 'sandtable verify' on it.");
  const seed = fromHex(dice.seed);
  if (toHex(await crypto.subtle.digest('SHA-256', seed)) !== commitment)
    return wrong('the seed is not the one committed to.');

  const salts = board.sides.map(({ id }) => dice.salts?.[id] ?? '');
  const key = await hmacKey(await hmac(await hmacKey(seed), salts.join('\n')));
  let count = 0;
  for (const event of timeline.steps.flatMap((step) => step?.events ?? [])) {
    for (const [index, value] of (event.dice ?? []).entries()) {
      const number = (event.roll ?? 0) + index;
      if (value !== (await roll(key, number, event.faces ?? 6)))
        return wrong(`roll ${number} is not what the seed gives.`);
      count++;
    }
  }
  return fine(`The dice check: the seed is the one committed to, and gives every roll in this log (${count}).`);
}
