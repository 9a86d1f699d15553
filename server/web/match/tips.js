// A teaching scenario's tips. Each is shown once, beside the question to which it applies.
import { button, fill, h } from '../common/dom.js';
import { recall, remember } from '../common/storage.js';

/** @import { Tip } from '../common/protocol.js' */
/** @import { Page } from './main.js' */
/** @import { Match } from './match.js' */

/** @param {Match} match Gives the tips that apply, each with its number. */
function applying(match) {
  const { turn, phase } = match.view;
  const now = { side: match.side, turn, phase, kind: match.question?.kind };
  const applies = (/** @type {Tip} */ tip) =>
    /** @type {const} */ (['side', 'turn', 'phase', 'kind']).every((key) => (tip[key] ?? now[key]) === now[key]);
  return match.isAsked ? [...(match.board.scenario.tips ?? []).entries()].filter(([, tip]) => applies(tip)) : [];
}

/** @param {Page} page */
export function tipBox({ match, prose }) {
  const element = h('div', { class: 'stack tip' });
  let asked = '';
  const showNext = () => {
    const shown = recall(`tips:${match.id}`)?.split(' ') ?? [];
    const [due, another] = applying(match).filter(([number]) => !shown.includes(String(number)));
    if (due) remember(`tips:${match.id}`, [...shown, due[0]].join(' '));
    const text = due && h('p', {}, h('b', {}, 'Tip: '), prose.of(due[1].text));
    fill(element, text, another && h('div', {}, button('Next tip', showNext)));
  };
  const follow = () => {
    const question = `${match.isAsked} ${match.audience} ${match.question?.decision}`;
    if (question !== asked) showNext();
    asked = question;
  };
  match.changed.on(follow);
  follow();
  return element;
}
