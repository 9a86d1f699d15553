// The question, the buttons that answer it, and the preview of the answer.
import { button, byId, fill, h } from '../common/dom.js';
import { OrderLine } from './order-line.js';
import { previewCard } from './preview.js';
import { tipBox } from './tips.js';
import { capitalised, orTell, redraw, redrawOn } from './widgets.js';

/** @import { Choice } from './choices.js' */
/** @import { Page } from './main.js' */

/** With more pieces or places than this to choose from, the map is the better list. */
const MOST_LISTED = 8;
/** Orders about the match that belong beside the battle's own, and need no confirming. */
const EVERYDAY = ['undo', 'ready', 'resume'];

/** @param {Choice[]} choices The first of each word. */
const distinct = (choices) =>
  [...new Map(choices.toReversed().map((choice) => [choice.word, choice])).values()].reverse();

export class OrderPanel {
  #page;
  #prompt = h('div', { class: 'prompt', 'aria-live': 'polite' });
  #verbs = h('div', { class: 'row verbs' });
  #body = h('div', { class: 'stack choices' });
  #actions = h('div', { class: 'row' });
  #footer;
  #showsMeta = false;
  /** @type {{ order: string, reason: string } | undefined} */
  #hint;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.line = new OrderLine(page.draft);
    this.#footer = h('div', { class: 'stack footer' }, this.#actions, this.line.element);
    fill(
      byId('orders'),
      h('div', { class: 'stack scroller' }, this.#prompt, this.#verbs, this.#body, tipBox(page)),
      this.#footer,
    );
    page.draft.changed.on(() => this.#draw());
    page.match.changed.on(() => this.#draw());
    page.match.stirred.on(() => this.#drawPrompt());
    page.playback.moved.on(() => this.#draw());
    this.#draw();
  }

  #draw() {
    const { match, draft, playback } = this.#page;
    const mayOrder = Boolean(match.side) && match.view.status !== 'over' && playback.isPresent;
    const panel = byId('orders');
    panel.classList.toggle('asked', match.isAsked);
    panel.classList.toggle('acting', mayOrder && (match.question !== undefined || draft.stage.words.length > 0));
    panel.classList.toggle('drafting', mayOrder && draft.stage.words.length > 0);
    panel.setAttribute('aria-busy', String(draft.isSettling));
    this.#drawPrompt();
    for (const part of [this.#verbs, this.#body, this.#footer]) part.hidden = !mayOrder;
    if (!mayOrder || (draft.isSettling && !draft.isSending)) return;
    const { words, openings, otherVerbs, preview } = draft.stage;
    const verbs = openings.filter(({ isDirect }) => isDirect);
    redrawOn(this.#verbs, [verbs, words[0], words.length > 1, otherVerbs, this.#showsMeta, match.isAsked], () =>
      this.#verbButtons(verbs),
    );
    if (!draft.isSending) redraw(this.#body, this.#plainWords(), this.#advice(), this.#pointables());
    redrawOn(this.#actions, [words.length > 0, Boolean(preview), draft.isSending], () => this.#actionButtons());
  }

  #drawPrompt() {
    const { match, playback, prose } = this.#page;
    const [heading, text] = playback.isPresent ? this.#situation() : [this.#moment(), ''];
    redrawOn(this.#prompt, [heading, text], () => [
      h('h2', {}, heading),
      text && h('p', { class: match.question ? '' : 'faint' }, prose.of(text)),
      !playback.isPresent &&
        button(playback.mode === 'live' ? 'Skip ahead' : 'Back to the present', () => playback.toPresent()),
    ]);
  }

  #moment() {
    return this.#page.playback.mode === 'live' ? 'Showing what has just happened…' : 'Looking back';
  }

  /** @returns {[heading: string, text: string]} */
  #situation() {
    const { match } = this.#page;
    const { view, question, thinking } = match;
    if (view.result) {
      const { winner, why } = view.result;
      return [winner === 'draw' ? 'A draw' : `Victory for ${match.sideTitle(winner)}`, capitalised(why)];
    }
    if (view.status === 'open') {
      return [
        'Waiting to start',
        view.held ? 'Play starts when everyone is ready.' : 'Play starts when both sides have a commander.',
      ];
    }
    if (question && match.isAsked)
      return [view.solitaire ? `${match.sideTitle(match.audience)} to play` : 'Your turn', question.prompt];
    if (question) return [`Waiting for ${question.seats?.join(', ') || 'a commander'}`, question.prompt];
    const waited = Object.entries(view.waiting ?? {});
    const progress = thinking ? ` (thinking, ${thinking.percent}%)` : '';
    const sides = waited.map(([side]) => match.sideTitle(side)).join(' and ');
    return [`Waiting for ${sides}${progress}`, waited.length === 1 ? waited[0][1].prompt : ''];
  }

  /** @param {Choice[]} verbs */
  #verbButtons(verbs) {
    const { match, draft } = this.#page;
    const { words, otherVerbs } = draft.stage;
    const isRare = (/** @type {Choice} */ { word, meta }) => meta && !EVERYDAY.includes(word);
    const verbButton = (/** @type {Choice} */ { word, hint }) =>
      button(capitalised(word), () => (EVERYDAY.includes(word) ? draft.give([word]) : draft.chooseVerb(word)), {
        title: hint,
        'aria-pressed': String(word === words[0]),
        class: otherVerbs.includes(word) && 'fitting',
      });
    const toggle = () => {
      this.#showsMeta = !this.#showsMeta;
      this.#draw();
    };
    return [
      verbs.filter((verb) => !isRare(verb)).map(verbButton),
      match.watch.hints && match.isAsked && button('Hint', () => this.#askHint(), { title: 'What the staff would do' }),
      button('More…', toggle, { class: 'quiet', 'aria-expanded': String(this.#showsMeta) }),
      this.#showsMeta && verbs.filter(isRare).map(verbButton),
    ];
  }

  async #askHint() {
    const { match, draft } = this.#page;
    this.#hint = await orTell(match.callAs('hint'));
    if (this.#hint) draft.type(this.#hint.order.split(' '));
  }

  /** The refusal, the preview, or else how the order goes on. */
  #advice() {
    const { draft, prose } = this.#page;
    const { words, openings, preview, refusal, choices } = draft.stage;
    const usage = openings.find(({ word, isDirect }) => isDirect && word === words[0])?.hint;
    const lit = words.length === 0 && choices.some(({ kind }) => kind !== 'word');
    return [
      refusal && h('p', { class: 'warning', role: 'alert' }, prose.of(capitalised(refusal.message), refusal.rule)),
      this.#hint?.order === words.join(' ') && h('p', {}, h('strong', {}, 'Hint: '), prose.of(this.#hint.reason)),
      preview && previewCard(prose, preview),
      !preview && usage && h('p', { class: 'faint' }, usage),
      lit && !refusal && h('p', { class: 'faint' }, 'Pick something that is lit, or a button.'),
    ];
  }

  /** A few go above the preview, since they change it. A long list goes below. */
  #plainWords() {
    const { words, choices, preview } = this.#page.draft.stage;
    const plain = words.length > 0 ? distinct(choices.filter(({ kind }) => kind === 'word')) : [];
    return plain.length <= MOST_LISTED && this.#group(preview ? 'You may add' : 'Next word', plain);
  }

  /** Buttons for the pieces and places that are few, or hard to pick on the map. */
  #pointables() {
    const { match, draft } = this.#page;
    const { words, choices, openings, preview } = draft.stage;
    const of = (/** @type {Choice['kind']} */ wanted) => distinct(choices.filter(({ kind }) => kind === wanted));
    const [pieces, places] = [of('piece'), of('place').filter(({ isDirect }) => isDirect)];
    const isOffBoard = (/** @type {Choice} */ { word }) => !match.view.pieces[word]?.at;
    const here = pieces.filter(({ word }) => draft.pointedAt?.pieces.includes(word));
    const listed =
      pieces.length <= MOST_LISTED ? pieces.filter((each) => !isOffBoard(each) && !here.includes(each)) : [];
    const meant = openings.find(({ word }) => word === draft.pointedAt?.piece && !words.includes(word));
    const takeAll = () => draft.chooseAll(here.map(({ word }) => word));
    return [
      meant &&
        words.length > 0 &&
        h(
          'div',
          {},
          button(`Pick ${this.#page.prose.nameOf(meant.word)} instead`, () => draft.choose(meant.words)),
        ),
      this.#group(`In ${draft.pointedAt?.place}`, here, here.length > 1 && button('All of these', takeAll)),
      this.#group('Choose', words.length > 0 && of('word').length > MOST_LISTED ? of('word') : []),
      this.#group('Off the board', pieces.filter(isOffBoard)),
      this.#group(preview ? 'More pieces' : 'Pieces', listed),
      this.#group('Places', places.length <= MOST_LISTED && !preview ? places : []),
    ];
  }

  /**
   * @param {string} title
   * @param {Choice[]} choices
   * @param {HTMLElement | false} [extra]
   */
  #group(title, choices, extra) {
    const buttons = choices.map((choice) => this.#choiceButton(choice));
    return (
      buttons.length > 0 &&
      h('div', { class: 'tray', role: 'group', 'aria-label': title }, h('h3', {}, title), buttons, extra)
    );
  }

  /** @param {Choice} choice */
  #choiceButton({ kind, word, words, hint }) {
    const { match, draft, map } = this.#page;
    const piece = kind === 'piece' ? match.view.pieces[word] : undefined;
    const place = kind === 'place' ? word : piece?.at;
    const label = piece
      ? [map.counter(piece), h('span', {}, hint ?? piece.name)]
      : [h('b', {}, word), h('span', {}, hint)];
    const note = () => map.note(place ? [place] : []);
    const unnote = () => map.note([]);
    const choose = async () => {
      unnote();
      await draft.choose(words);
      map.revealChoices();
    };
    return button(label, choose, {
      'data-word': word,
      onpointerenter: note,
      onfocus: note,
      onpointerleave: unnote,
      onblur: unnote,
    });
  }

  #actionButtons() {
    const { draft } = this.#page;
    const { words, preview } = draft.stage;
    if (words.length === 0) return [];
    return [
      button(draft.isSending ? 'Sending…' : 'Confirm', () => draft.confirm(), {
        class: 'primary',
        title: 'Enter',
        disabled: !preview || draft.isSending,
      }),
      button('Back', () => draft.back(), { title: 'Backspace', disabled: draft.isSending }),
      button('Clear', () => draft.clear(), { title: 'Escape', disabled: draft.isSending }),
    ];
  }
}
