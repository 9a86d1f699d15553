// The map on the match's page: what it shows of the moment and of the draft, and what a click on it does.
import { Board } from '../board/board.js';
import { counterPicture } from '../board/counter.js';
import { button, byId, h } from '../common/dom.js';
import { choiceAt, placesToLight } from './choices.js';
import { setting } from './settings.js';
import { closeDialog, notice } from './widgets.js';

/** @import { Listeners, Target } from '../board/board.js' */
/** @import { Piece, Step } from '../common/protocol.js' */
/** @import { Choice } from './choices.js' */
/** @import { Page } from './main.js' */

/** Choices in more places than this are all over the map, and there is no one spot to turn to. */
const MOST_REVEALED = 12;
const MOST_TRAILS = 12;
const HOVER_MS = 60;

/**
 * @param {Choice[]} choices
 * @param {Choice['kind']} wanted
 */
const wordsOfKind = (choices, wanted) => choices.filter(({ kind }) => kind === wanted).map(({ word }) => word);

export class MapView {
  #page;
  #board;
  /** @type {string[]} What a report or the log last pointed out. */
  #pointedOut = [];
  /** @type {string[][]} The paths of the latest moves that the visitor did not make. */
  #trails = [];
  /** @type {((place?: string) => void) | undefined} Set while a place is wanted for something other than an order. */
  #takePlace;
  #hoverTimer = 0;
  #isShiftDown = false;
  #revealedFor = '';

  /** @param {Omit<Page, 'map'>} page */
  constructor(page) {
    const { match, playback, draft, prose } = (this.#page = page);
    const container = byId('map');
    /** @type {Listeners} */
    const listeners = { onPick: (target) => this.#pick(target), onHover: (target) => this.#hover(target) };
    this.#board = new Board(container, match.board, listeners, match.side);
    for (const type of ['pointerdown', 'keydown']) {
      container.addEventListener(
        type,
        (event) => (this.#isShiftDown = /** @type {MouseEvent} */ (event).shiftKey),
        true,
      );
    }
    playback.moved.on(({ step, isOwn }) => this.#showMoment(step, isOwn));
    draft.changed.on(() => draft.isSettling || this.#showDraft());
    prose.pointed.on((places) => {
      closeDialog();
      this.pointOut(places);
    });
    this.#showMoment();
  }

  /** @param {Piece} piece */
  counter(piece) {
    return counterPicture(this.#page.match.board, piece);
  }

  /** @param {string[]} places Picked out for as long as the pointer is on what names them. */
  note(places) {
    this.#board.overlay({ noted: places.length > 0 ? places : this.#pointedOut });
  }

  /** @param {string[]} places Brought into sight, and picked out until the map is next used. */
  pointOut(places) {
    this.#pointedOut = places;
    this.note([]);
    this.#board.reveal(places);
  }

  /** @param {number} [most] Brings into sight what can be pointed at, unless it is in more places than this. */
  revealChoices(most = Infinity) {
    const { match, draft } = this.#page;
    const { choices, preview } = draft.stage;
    const ofPieces = wordsOfKind(choices, 'piece').flatMap((id) => match.view.pieces[id]?.at ?? []);
    const places = new Set(preview?.route ?? [...ofPieces, ...wordsOfKind(choices, 'place')]);
    if (places.size <= most) this.#board.reveal([...places]);
  }

  /**
   * @param {string[]} prompts One for each place.
   * @returns {Promise<string[] | undefined>} Nothing if he gives up.
   */
  async askForPlaces(prompts) {
    this.stopAsking();
    /** @type {string[]} */
    const places = [];
    for (const prompt of prompts) {
      notice(
        'asking',
        h(
          'div',
          { class: 'row' },
          prompt,
          button('Cancel', () => this.stopAsking()),
        ),
        { stays: true },
      );
      this.#board.overlay({
        litPlaces: Object.keys(this.#page.match.board.places),
        litPieces: [],
        pickedPlaces: places,
      });
      /** @type {string | undefined} */
      const place = await new Promise((resolve) => (this.#takePlace = resolve));
      if (!place) return undefined;
      places.push(place);
    }
    this.stopAsking();
    return places;
  }

  /** Says whether a place was wanted. */
  stopAsking() {
    const take = this.#takePlace;
    this.#takePlace = undefined;
    take?.();
    notice('asking');
    this.#showDraft();
    return Boolean(take);
  }

  /**
   * @param {Step} [step]
   * @param {boolean} [isOwn]
   */
  #showMoment(step, isOwn = false) {
    const { view } = this.#page.playback;
    const events = step?.events ?? [];
    const moves = events.filter(
      ({ piece, places }) => piece && places && places.length > 1 && view.pieces[piece]?.at === places.at(-1),
    );
    const paths = moves.map(({ places = [] }) => places);
    const battle = events.some(({ dice }) => dice)
      ? events.filter((each) => !moves.includes(each)).flatMap(({ places }) => places?.at(-1) ?? [])
      : [];
    this.#trails = step && !isOwn ? [...this.#trails, ...paths].slice(-MOST_TRAILS) : [];
    this.#pointedOut = [];
    this.#board.show(view, step?.events);
    this.#board.overlay({ lastMoves: this.#trails, battle, noted: [], plans: Object.values(view.team?.plans ?? {}) });
    this.#showDraft();
    const action = [...paths.flat(), ...battle];
    if (setting('follow') && !isOwn) this.#board.reveal(action);
  }

  #showDraft() {
    if (this.#takePlace) return;
    const { match, draft, playback } = this.#page;
    const { words, choices, preview } = playback.isPresent
      ? draft.stage
      : { words: [], choices: [], preview: undefined };
    const named = words.slice(1);
    clearTimeout(this.#hoverTimer);
    this.#board.overlay({
      litPieces: wordsOfKind(choices, 'piece'),
      litPlaces: placesToLight(match, words, choices),
      pickedPieces: named.filter((word) => Object.hasOwn(match.view.pieces, word)),
      pickedPlaces: named.filter((word) => Object.hasOwn(match.board.places, word)),
      route: preview?.route ?? [],
    });
    const asked = `${match.audience} ${match.question?.decision}`;
    if (draft.isSettling || !playback.isPresent || asked === this.#revealedFor) return;
    if (this.#revealedFor && setting('follow')) this.revealChoices(MOST_REVEALED);
    this.#revealedFor = asked;
  }

  /** @param {Target} target */
  #pick(target) {
    const { match, draft, playback, tabs } = this.#page;
    if (this.#takePlace) return this.#takePlace(target.place);
    this.pointOut([]);
    if (!playback.isPresent) return playback.mode === 'live' ? playback.toPresent() : undefined;
    if (!match.side) return undefined;
    tabs.showOrders();
    return draft.point(target, this.#isShiftDown);
  }

  /** @param {Target | undefined} target Shows the route that a click here would take. */
  #hover(target) {
    const { match, draft, playback } = this.#page;
    const { stage } = draft;
    const choice = target && stage.words.length > 1 && playback.isPresent ? choiceAt(stage.choices, target) : undefined;
    clearTimeout(this.#hoverTimer);
    this.#hoverTimer = 0;
    if (choice?.kind !== 'place')
      return this.#board.overlay({ route: (playback.isPresent && stage.preview?.route) || [] });
    const timer = setTimeout(async () => {
      const preview = await match.callAs('preview', { order: choice.words.join(' ') }).catch(() => undefined);
      if (timer === this.#hoverTimer && stage === draft.stage) this.#board.overlay({ route: preview?.route ?? [] });
    }, HOVER_MS);
    this.#hoverTimer = timer;
  }
}
