// The form for a new match.
import { fill, h } from '../common/dom.js';
import { checkbox, labelled, optionsOf, ticked } from './controls.js';
import { capital, valueWord } from './words.js';

/** @import { Game } from '../common/protocol.js' */

const OTHER_CLOCK = 'other';
const CLOCKS = [
  ['none', 'None'],
  ['20m+10s', 'Live: 20 minutes each, plus 10 seconds'],
  ['60m+30s', 'Live: an hour each, plus 30 seconds'],
  ['3m/turn', 'Live: 3 minutes a turn'],
  ['1d', 'Correspondence: a day to answer'],
  ['3d', 'Correspondence: 3 days to answer'],
  [OTHER_CLOCK, 'Another…'],
];
const EXPIRIES = [
  ['defaults', 'Default orders are played'],
  ['forfeit', 'The match is forfeit'],
];
const WITHOUT_OPPONENT = [
  ['both', 'Both sides (solitaire)'],
  ['none', 'Neither: organise it for others'],
];

export class MatchForm {
  #games;
  #game = h('div', { class: 'games', role: 'radiogroup', 'aria-label': 'Game' });
  #scenario = h('select', { name: 'scenario' });
  #briefing = h('p', { class: 'briefing' });
  #side = h('select', { name: 'side' });
  #opponent = h('select', { name: 'opponent' });
  #clock = h('select', { name: 'clock' }, optionsOf(CLOCKS));
  #otherClock = h('input', { name: 'other-clock', placeholder: '45m+15s, 5m/turn or 36h', autocapitalize: 'none' });
  #expiry = h('select', { name: 'expiry' }, optionsOf(EXPIRIES));
  #options = h('div', { class: 'options' });
  #hints = checkbox('hints');
  #private = checkbox('private');
  #hold = checkbox('hold');
  #hintsChosen = false;
  /** The fields that only some choices call for. */
  #extras = {
    opponent: labelled('Opponent', this.#opponent),
    otherClock: labelled('Time', this.#otherClock),
    expiry: labelled('When time runs out', this.#expiry),
    options: h('details', {}, h('summary', {}, 'Optional rules'), this.#options),
    hold: ticked('Hold the start until everyone is ready', this.#hold),
  };

  /** @param {{ games: Game[], opponents: string[] }} offer */
  constructor({ games, opponents }) {
    this.#games = games;
    const radio = (/** @type {Game} */ { id }) =>
      h('input', { type: 'radio', name: 'game', value: id, checked: id === games[0].id });
    fill(
      this.#game,
      games.map((game) => h('label', {}, radio(game), game.title)),
    );
    fill(
      this.#opponent,
      optionsOf([['', 'A friend, by invitation'], ...opponents.map((level) => [level, `The computer: ${level}`])]),
    );
    const { opponent, otherClock, expiry, options, hold } = this.#extras;
    this.node = h(
      'div',
      { class: 'stack', onchange: () => this.#showExtras() },
      this.#game,
      labelled('Scenario', this.#scenario),
      this.#briefing,
      h(
        'div',
        { class: 'pair' },
        labelled('You play', this.#side),
        opponent,
        labelled('Clock', this.#clock),
        otherClock,
        expiry,
      ),
      options,
      ticked('Hints: the computer suggests an order on request', this.#hints),
      ticked('Private: only those invited may watch', this.#private),
      hold,
    );
    this.#game.addEventListener('change', () => this.#showGame());
    this.#scenario.addEventListener('change', () => this.#showScenario());
    this.#hints.addEventListener('change', () => (this.#hintsChosen = true));
    this.#showGame();
    this.#showExtras();
  }

  /** The parameters of `create`, but for the salt. */
  terms() {
    const isShown = (/** @type {HTMLElement} */ field) => !field.hidden;
    const changed = [...this.#options.querySelectorAll('select')].filter(
      (select) => !select.selectedOptions[0].defaultSelected,
    );
    return {
      game: this.#chosenGame().id,
      scenario: this.#scenario.value,
      side: this.#side.value,
      options: Object.fromEntries(changed.map(({ name, value }) => [name, value])),
      opponent: (isShown(this.#extras.opponent) && this.#opponent.value) || undefined,
      clock: isShown(this.#extras.otherClock) ? this.#otherClock.value.trim() : this.#clock.value,
      expiry: isShown(this.#extras.expiry) ? this.#expiry.value : undefined,
      hints: this.#hints.checked,
      private: this.#private.checked,
      hold: (isShown(this.#extras.hold) && this.#hold.checked) || undefined,
    };
  }

  #chosenGame() {
    return this.#games[[...this.#game.querySelectorAll('input')].findIndex((radio) => radio.checked)];
  }

  #showGame() {
    const { scenarios, sides } = this.#chosenGame();
    fill(this.#scenario, optionsOf(scenarios.map(({ id, title }) => [id, title])));
    fill(this.#side, optionsOf([...sides.map((side) => [side, capital(side)]), ...WITHOUT_OPPONENT], this.#side.value));
    this.#showScenario();
  }

  #showScenario() {
    const { scenarios, options } = this.#chosenGame();
    const scenario = scenarios[this.#scenario.selectedIndex];
    this.#briefing.textContent = scenario.briefing;
    const fields = options.map(({ id, title, values, default: usual }) => {
      const choices = values.map((value) => [String(value), valueWord(value)]);
      return labelled(title, h('select', { name: id }, optionsOf(choices, String(scenario.options?.[id] ?? usual))));
    });
    fill(this.#options, fields);
  }

  #showExtras() {
    const { opponent, otherClock, expiry, options, hold } = this.#extras;
    const side = this.#side.value;
    opponent.hidden = side === 'both' || side === 'none';
    hold.hidden = side !== 'none';
    otherClock.hidden = this.#clock.value !== OTHER_CLOCK;
    this.#otherClock.required = !otherClock.hidden;
    expiry.hidden = this.#clock.value === 'none';
    options.hidden = !this.#options.childElementCount;
    if (!this.#hintsChosen) this.#hints.checked = side === 'both' || (!opponent.hidden && this.#opponent.value !== '');
  }
}
