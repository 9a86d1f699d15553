// What a side keeps to itself: standing orders, marks on the map and directives.
import { button, form, h } from '../common/dom.js';
import { postsOf } from './seats.js';
import { menu, orTell, redrawOn, section } from './widgets.js';

/** @import { Plan } from '../common/protocol.js' */
/** @import { Page } from './main.js' */

/** @param {Page} page */
function standingOrders({ match, draft, prose, tabs }) {
  const begin = (/** @type {string[]} */ words) => {
    draft.choose(['standing', ...words]);
    tabs.showOrders();
  };
  const rows = Object.entries(match.view.team?.standing ?? {}).flatMap(([kind, byPiece]) =>
    Object.entries(byPiece).map(([piece, words]) => {
      const subject = piece === 'all' ? [kind] : [kind, piece];
      const cancel = () => orTell(match.callAs('order', { order: `standing ${subject.join(' ')} ask` }));
      return h(
        'li',
        {},
        h('span', {}, h('b', {}, prose.of(subject.join(' '))), ': ', prose.of(words)),
        words !== 'ask' &&
          button('Ask me', cancel, { class: 'quiet link', 'aria-label': `Ask me about ${subject.join(' ')}` }),
      );
    }),
  );
  return [
    rows.length > 0
      ? h('ul', { class: 'items' }, rows)
      : h(
          'p',
          { class: 'faint' },
          'A standing order answers a kind of question for you, so that play goes on while you are away.',
        ),
    h(
      'div',
      {},
      button('Give a standing order', () => begin([])),
    ),
  ];
}

/** @param {Page} page */
function planList({ match, map }) {
  const row = (/** @type {[string, Plan]} */ [number, { by, places, text, turn }]) =>
    h(
      'li',
      {},
      h(
        'span',
        {},
        places.length > 0 && button(places.join(' → '), () => map.pointOut(places), { class: 'quiet link' }),
        h('bdi', {}, text),
        h('span', { class: 'faint' }, ` (${by}, turn ${turn})`),
      ),
      button('Erase', () => orTell(match.callAs('erase', { mark: Number(number) })), { class: 'quiet link' }),
    );
  return h('ul', { class: 'items' }, Object.entries(match.view.team?.plans ?? {}).map(row));
}

/** @param {Page} page */
function planForm({ match, map }) {
  const text = h('input', {
    'aria-label': 'Text of the mark',
    placeholder: 'A few words, if you like',
    maxlength: 200,
  });
  const mark = async (/** @type {string[]} */ prompts) => {
    const places = await map.askForPlaces(prompts);
    if (!places) return;
    const made = await orTell(
      match.callAs('mark', { place: places[0], to: places[1], text: text.value.trim() || undefined }),
    );
    if (made) text.value = '';
  };
  return h(
    'div',
    { class: 'stack' },
    text,
    h(
      'div',
      { class: 'row' },
      button('Mark a place', () => mark(['Pick the place to mark.'])),
      button('Draw an arrow', () => mark(['Pick where the arrow starts.', 'Pick where the arrow ends.'])),
      button('Add a note', () => (text.value.trim() ? mark([]) : text.focus())),
    ),
  );
}

/** @param {Page} page */
function directiveList({ match }) {
  const posts = postsOf(match, match.audience);
  const rows = Object.entries(match.view.team?.directives ?? {}).map(([formation, { from, text, turn }]) =>
    h(
      'li',
      {},
      h(
        'span',
        {},
        h('b', {}, posts.find(({ role }) => role === formation)?.title ?? formation),
        ': ',
        h('bdi', {}, text),
        h('span', { class: 'faint' }, ` (${from}, turn ${turn})`),
      ),
      subordinates(match).some(({ role }) => role === formation) &&
        button('Withdraw', () => orTell(match.callAs('direct', { formation })), { class: 'quiet link' }),
    ),
  );
  return h('ul', { class: 'items' }, rows);
}

/** @param {Page['match']} match The formations below his own. */
function subordinates(match) {
  const posts = postsOf(match, match.audience);
  const own = posts.findIndex(({ role }) => role === match.seat?.role);
  const end = posts.findIndex(({ depth }, index) => own >= 0 && index > own && depth <= posts[own].depth);
  const below = own < 0 ? [] : posts.slice(own + 1, end < 0 ? undefined : end);
  return below.filter(({ role }) => match.board.formations.some(({ id }) => id === role));
}

/** @param {Page} page */
function directiveForm({ match }) {
  const posts = subordinates(match);
  if (posts.length === 0) return h('p', { class: 'faint' }, 'No formation is under you.');
  const formation = menu(
    'Formation',
    posts.map(({ role, title }) => [role, title]),
  );
  const text = h('input', {
    'aria-label': 'Directive',
    placeholder: 'What you want of it',
    required: true,
    maxlength: 1000,
  });
  const direct = async () => {
    if (await orTell(match.callAs('direct', { formation: formation.value, text: text.value }))) text.value = '';
  };
  return form(direct, { class: 'stack' }, formation, h('div', { class: 'row field' }, text, h('button', {}, 'Direct')));
}

/** @param {Page} page */
export function plansPanel(page) {
  const { match } = page;
  const [standing, plans, directives, directing] = [0, 1, 2, 3].map(() => h('div', { class: 'stack' }));
  const draw = () => {
    const { team } = match.view;
    const below = subordinates(match);
    redrawOn(standing, [team?.standing], () => standingOrders(page));
    redrawOn(plans, [team?.plans], () => planList(page));
    redrawOn(directives, [team?.directives, below], () => directiveList(page));
    redrawOn(directing, below, () => directiveForm(page));
  };
  match.changed.on(draw);
  draw();
  return h(
    'div',
    { class: 'scroller sections' },
    section('Standing orders', standing),
    section('Marks on the map', plans, planForm(page)),
    section('Directives', directives, directing),
  );
}
