// JSON Merge Patch, written from RFC 7396.
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Gives the patched value, and changes neither argument. */
export function applyPatch(target, patch) {
  if (!isObject(patch)) return patch;
  const result = isObject(target) ? { ...target } : {};
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) delete result[name];
    else result[name] = applyPatch(result[name], value);
  }
  return result;
}

/** The view that an audience's steps, from the first, add up to. */
export const addUp = (steps) => steps.reduce((view, step) => applyPatch(view, step.patch), {});
