// What an order would do: its cost or odds, each modifier, and the chance of each result.
import { h } from '../common/dom.js';

/** @import { Battle, Chance, Preview } from '../common/protocol.js' */
/** @import { Prose } from './prose.js' */

/** @param {number} probability Rounding never makes a result look impossible or certain. */
function percent(probability) {
  if (probability < 0.005) return '<1%';
  return probability > 0.995 && probability < 1 ? '>99%' : `${Math.round(probability * 100)}%`;
}

/**
 * @param {Prose} prose
 * @param {Chance} chance
 */
function chanceRow(prose, { text, chance, probability }) {
  const row = h('tr', { title: chance }, h('th', { scope: 'row' }, percent(probability)), h('td', {}, prose.of(text)));
  row.style.setProperty('--share', `${probability * 100}%`);
  return row;
}

/**
 * @param {Prose} prose
 * @param {Battle} battle
 */
function battleParts(prose, { text, odds, modifiers = [], chances }) {
  const reasons = modifiers.map((each) => h('li', {}, prose.of(each.text, each.rule)));
  return [
    h('p', {}, odds && h('strong', { class: 'odds' }, odds), prose.of(text)),
    reasons.length > 0 && h('ul', { class: 'modifiers' }, reasons),
    chances && h('table', { class: 'chances', 'aria-label': 'Chances' }, chances.map((each) => chanceRow(prose, each))),
  ];
}

/**
 * @param {Prose} prose
 * @param {Preview} preview
 */
export function previewCard(prose, preview) {
  const { warnings = [], battles = [] } = preview;
  return h(
    'div',
    { class: 'preview stack' },
    warnings.map(({ text, rule }) => h('p', { class: 'warning' }, h('strong', {}, 'Warning: '), prose.of(text, rule))),
    [preview, ...battles].map((battle) => battleParts(prose, battle)),
  );
}
