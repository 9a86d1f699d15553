// Taking turns at measuring, and writing what was measured.

/** Runs each of `sides` in turn, so many times. Gives each one's results under its name. */
export async function alternate(runs, sides) {
  const results = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, measure] of Object.entries(sides)) results[name].push(await measure());
  }
  return results;
}

const sorted = (numbers) => [...numbers].sort((a, b) => a - b);
export const median = (numbers) => sorted(numbers)[numbers.length >> 1];
export const rounded = (number) => Number(number.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 3 });

/** As in "8,120 (7,900-8,400)". */
export function figure(results, key) {
  const numbers = sorted(results.map((result) => result[key]));
  const [least, most] = [numbers[0], numbers.at(-1)].map(rounded);
  return least === most ? least : `${rounded(median(numbers))} (${least}-${most})`;
}

/** Of each run to the other side's run beside it. */
export const ratio = (ours, theirs, key) =>
  figure(ours.map((result, run) => ({ [key]: result[key] / theirs[run][key] })), key);

export async function millisecondsFor(job) {
  const start = performance.now();
  await job();
  return performance.now() - start;
}
