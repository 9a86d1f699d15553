// The lists of matches: the visitor's own, and the public ones being played.
import { button, byId, fill, h } from '../common/dom.js';
import { matchUrl } from '../common/site.js';
import { attempt, complaintLine } from './controls.js';
import { capital, counted, lineUp } from './words.js';

/** @import { Connection } from '../common/connection.js' */
/** @import { Game, Listing } from '../common/protocol.js' */

/** Pages of the visitor's own matches that are fetched unasked: one that waits for him may be an old one. */
const OWN_PAGES = 10;

/** @type {(listing: Listing) => string} */
function progress({ status, result, turn, phase, waiting, held }) {
  if (result) return `${result.winner === 'draw' ? 'Drawn' : `${capital(result.winner)} won`}: ${result.why}`;
  if (status === 'open') return held ? 'Waiting for everyone to be ready' : 'Waiting for a player to join';
  return `${turn ? `Turn ${turn}, ${phase}` : capital(phase)}. Waiting for ${waiting.map(capital).join(' and ')}`;
}

/** @type {(listing: Listing, games: Game[]) => HTMLElement} */
function row(listing, games) {
  const game = games.find(({ id }) => id === listing.game);
  const scenario = game?.scenarios.find(({ id }) => id === listing.scenario);
  const titles = new Set([game?.title ?? listing.game, scenario?.title ?? listing.scenario]);
  const { spectators, clock } = listing;
  const facts = [
    progress(listing),
    listing.private && 'Private',
    clock && `Clock ${clock.terms}`,
    (spectators || !listing.role) && spectators !== undefined && counted(spectators, 'spectator'),
  ];
  const action = listing.your_turn ? 'Your turn' : listing.role ? 'Open' : 'Watch';
  return h(
    'li',
    {},
    h(
      'a',
      { href: matchUrl(listing.match), class: listing.your_turn ? 'listing yours' : 'listing' },
      h(
        'div',
        {},
        h('b', {}, [...titles].join(': ')),
        h('div', {}, lineUp(game?.sides ?? [], listing.seats)),
        h('small', { class: 'faint' }, facts.filter(Boolean).join(' · ')),
      ),
      h('span', { class: listing.your_turn ? 'button primary' : 'button' }, action),
    ),
  );
}

/** One list, which is redrawn only when it changes, so that it keeps the focus. */
class MatchList {
  /** @type {Listing[]} */
  matches = [];
  #shown = '';
  #round = 0;
  #complaint = complaintLine();
  #body = h('div', { class: 'stack' });

  /**
   * @param {Connection} connection
   * @param {{ id: string, title: string, filter: object, pages: number,
   *   draw: (matches: Listing[]) => (Node | false)[] }} terms
   */
  constructor(connection, terms) {
    this.connection = connection;
    this.terms = terms;
    fill(byId(terms.id), h('h2', {}, terms.title), this.#body, this.#complaint);
  }

  async refresh() {
    const round = ++this.#round;
    await attempt(this.#complaint, undefined, async () => {
      const matches = [];
      let after;
      for (let page = 0; page === 0 || (after !== undefined && page < this.terms.pages); page++) {
        /** @type {{ matches: Listing[], next?: string | number }} */
        const answer = await this.connection.call('matches', { ...this.terms.filter, after });
        matches.push(...answer.matches);
        after = answer.next;
      }
      if (round === this.#round) this.#show(matches, after !== undefined);
    });
    if (round === this.#round) byId(this.terms.id).hidden = false;
  }

  hide() {
    this.#round++;
    this.matches = [];
    byId(this.terms.id).hidden = true;
  }

  /** @type {(matches: Listing[], hasMore: boolean) => void} */
  #show(matches, hasMore) {
    this.matches = matches;
    const showMore = () => {
      this.terms.pages++;
      this.refresh();
    };
    const nodes = h('div', {}, this.terms.draw(matches), hasMore && button('Show more', showMore));
    const look = nodes.textContent + String(matches.map(({ match }) => match));
    if (look !== this.#shown) fill(this.#body, [...nodes.children]);
    this.#shown = look;
  }
}

/**
 * Gives the function that brings both lists up to date.
 * @type {(connection: Connection, games: Game[]) => () => Promise<void>}
 */
export function matchLists(connection, games) {
  const list = (/** @type {Listing[]} */ matches) =>
    h(
      'ul',
      { class: 'listings' },
      matches.map((listing) => row(listing, games)),
    );
  const nothing = (/** @type {string} */ text) => h('p', { class: 'faint' }, text);
  /** @param {Listing[]} matches */
  const drawMine = (matches) => {
    const over = matches.filter(({ status }) => status === 'over');
    const going = matches
      .filter(({ status }) => status !== 'over')
      .sort((a, b) => Number(!a.your_turn) - Number(!b.your_turn));
    return [
      going.length ? list(going) : nothing('None is under way. Start one, or open an invitation.'),
      over.length > 0 && h('details', {}, h('summary', {}, `Finished (${over.length})`), list(over)),
    ];
  };
  /** @param {Listing[]} matches */
  const drawLive = (matches) => {
    const others = matches.filter((listing) => !listing.role).sort((a, b) => (b.spectators ?? 0) - (a.spectators ?? 0));
    return [others.length ? list(others) : nothing('Nobody else is playing in public at the moment.')];
  };
  const mine = new MatchList(connection, {
    id: 'mine',
    title: 'Your matches',
    filter: { mine: true },
    pages: OWN_PAGES,
    draw: drawMine,
  });
  const live = new MatchList(connection, {
    id: 'live',
    title: 'Being played',
    filter: { live: true },
    pages: 1,
    draw: drawLive,
  });
  return async () => {
    await Promise.all([connection.name ? mine.refresh() : mine.hide(), live.refresh()]);
    const waiting = mine.matches.filter((listing) => listing.your_turn).length;
    document.title = waiting ? `(${waiting}) Your turn · Sandtable` : 'Sandtable';
  };
}
