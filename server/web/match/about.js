// The scenario, the terms of the match, its dice and record, and this page's settings.
import { button, fill, h } from '../common/dom.js';
import { checkDice } from './dice.js';
import { changeSetting, setting, SETTINGS } from './settings.js';
import { menu, notice, orTell, redrawOn, section } from './widgets.js';

/** @import { Page } from './main.js' */
/** @import { Match } from './match.js' */

const KEYS = [
  ['Enter, Ctrl-Enter', 'Confirm the order'],
  ['Backspace, Escape', 'Take back its last word, or all of it'],
  ['/', 'Type an order. Tab completes a word'],
  ['Shift and click', 'Add a waypoint to a move'],
  ['[ and ]', 'Step back and forward through the match'],
];

/** @param {Match} match */
async function download(match) {
  const record = await orTell(match.call('export'));
  if (!record) return;
  const href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: 'application/json' }));
  h('a', { href, download: `sandtable-${match.id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Match} match */
function diceVerdict(match) {
  const element = h('p', { id: 'dice' });
  const check = async () => {
    const { isFalse, text } = await checkDice(match);
    fill(element, text);
    notice('dice', isFalse && h('p', { role: 'alert' }, text));
  };
  match.recalled.on(check);
  match.stepped.on(({ step }) => step.patch.dice && match.timeline.isWhole && check());
  if (match.timeline.isWhole) check();
  return element;
}

/** @param {Match} match Once it is over anyone may look through anyone's eyes. */
function audienceMenu(match) {
  /** @type {[string, string][]} */
  const sides = match.board.sides.map(({ id, title }) => [id, `What ${title} knew`]);
  /** @type {[string, string][]} */
  const entries = [...sides, ['public', 'What spectators knew'], ['all', 'Everything']];
  return menu('Whose view', entries, match.audience, (audience) => match.look(audience));
}

/** @param {Page} page */
export function aboutPanel({ match, prose }) {
  const { board } = match;
  const eyes = h('div');
  const draw = () => {
    const isOver = match.view.status === 'over';
    redrawOn(eyes, [isOver, match.audience], () => isOver && audienceMenu(match));
  };
  match.changed.on(draw);
  draw();
  const options = Object.entries(board.options).map(([name, value]) => `${name}=${value}`);
  const quick = h('input', { type: 'checkbox', checked: setting('quick') });
  quick.addEventListener('change', () => changeSetting('quick', quick.checked));
  return h(
    'div',
    { class: 'scroller sections' },
    section(
      board.scenario.title,
      h('p', {}, prose.of(board.scenario.briefing)),
      match.watch.clock && h('p', {}, match.watch.clock.text),
      options.length > 0 && h('p', { class: 'faint' }, `Options: ${options.join(', ')}`),
      h('p', { class: 'faint' }, board.provenance),
    ),
    section(
      'The record',
      eyes,
      diceVerdict(match),
      h(
        'div',
        {},
        button('Download the record', () => download(match)),
      ),
    ),
    section(
      'This page',
      match.seat && h('label', {}, quick, ' ', SETTINGS.quick.title),
      h(
        'table',
        { class: 'keys' },
        KEYS.map(([key, does]) => h('tr', {}, h('th', { scope: 'row' }, key), h('td', {}, does))),
      ),
    ),
  );
}
