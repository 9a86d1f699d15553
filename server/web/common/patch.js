// JSON Merge Patch (RFC 7396).

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Gives the patched value, and changes neither argument. What the patch leaves alone is shared with `target`, so `===`
 * tells what has changed.
 * @template T
 * @param {T} target
 * @param {unknown} patch
 * @returns {T}
 */
export function applyPatch(target, patch) {
  if (!isObject(patch)) return /** @type {T} */ (patch);
  /** @type {Record<string, unknown>} */
  const result = isObject(target) ? { ...target } : {};
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) delete result[name];
    else result[name] = applyPatch(result[name], value);
  }
  return /** @type {T} */ (result);
}
