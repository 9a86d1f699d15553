// Military symbols, recognised by the ordinary words in a piece's kind.
// Each is drawn about (0, 0), 20 wide and 13 high.
import { discPath } from './plane.js';

/** @typedef {{line?: string, solid?: string, letters?: string, bare?: boolean}} Symbol `bare` has no frame. */

const CROSS = 'M-10-6.5l20 13M-10 6.5l20-13';
const SLASH = 'M-10 6.5l20-13';
const TRACK = 'M-3.5-3.5h7a3.5 3.5 0 0 1 0 7h-7a3.5 3.5 0 0 1 0-7Z';
const SHOT = discPath([0, 0], 2.6);
const HULL = 'M-11-3l4-2.5h10l8 2q1.5 1.5 0 3l-5 6h-13l-5-4z';

/** The first that matches is taken. @type {[RegExp, Symbol][]} */
const SYMBOLS = [
  [/\b(hq|headquarters)\b/, { letters: 'HQ' }],
  [/\bhorse-artillery\b/, { line: SLASH, solid: SHOT }],
  [/\bhowitzer\b/, { line: `M0 1v-6M-3-4v4M3-4v4${discPath([0, 3], 1.8)}` }],
  [/\bmortar\b/, { line: `M0 1.5v-6m-2.5 2.5l2.5-2.5l2.5 2.5${discPath([0, 3.2], 1.6)}` }],
  [/\b(artillery|gun)\b/, { solid: SHOT }],
  [/\blate-mg\b/, { line: 'M0 4.5v-9m-3 3l3-3l3 3M-3 1h6M-3 3.5h6' }],
  [/\bmg\b/, { line: 'M0 4.5v-9m-3 3l3-3l3 3M-3 2h6' }],
  [/\bflamethrower\b/, { line: 'M-2 4.5v-6.5a2.5 2.5 0 0 1 5 0v1' }],
  [/\bcar\b/, { line: TRACK + SLASH }],
  [/\blight-tank\b/, { bare: true, solid: 'M-10 1l2-2h5v-5h6v1.5h5v1.5h-5v2h5l2 2l-2 4.5h-16z' }],
  [/\bmale-tank\b/, { bare: true, solid: `${HULL}M-3-2v4h5v-1.3h6v-1.4h-6v-1.3z` }],
  [/\btanks?\b/, { bare: true, solid: `${HULL}M-3-1.5v3h4v-3z` }],
  [/\barmou?r(ed)?\b/, { line: TRACK }],
  [/\bcavalry\b/, { line: SLASH }],
  [/\bengineers?\b/, { line: 'M-5.5 2.5v-5h11v5M0-2.5v5' }],
  [/\bmountain\b/, { line: CROSS, solid: 'M-4 6.5l4-4.5l4 4.5z' }],
  [/\b(parachute|airborne)\b/, { line: `${CROSS}M-4 5.5q2-3.5 4 0q2-3.5 4 0` }],
  [/\b(amphibious|marines?)\b/, { line: `${CROSS}M-10 0q1.7-3 3.3 0t3.3 0t3.4 0t3.4 0t3.3 0t3.3 0` }],
  [/\b(stoss|sturm|assault)/, { line: CROSS, solid: 'M-10-6.5l10 6.5l-10 6.5zM10-6.5l-10 6.5l10 6.5z' }],
  [/\b(elite|guards?)\b/, { line: CROSS, solid: 'M-10-6.5l10 6.5l10-6.5z' }],
  [/\b(reserve|militia)\b/, { line: `${CROSS}M-7-6.5v13` }],
  [/\b(infantry|regular)\b/, { line: CROSS }],
];

/** An unknown kind gets its first letters in a frame. @type {(kind: string) => Symbol} */
export const symbolFor = (kind) =>
  SYMBOLS.find(([words]) => words.test(kind))?.[1] ?? { letters: kind.slice(0, 3).toUpperCase() };
