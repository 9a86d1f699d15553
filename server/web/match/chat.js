// Talk: with everyone, with the team, and among spectators.
import { button, fill, form, h } from '../common/dom.js';
import { LOBBY_URL } from '../common/site.js';
import { Signal } from './signal.js';
import { orTell, redrawOn } from './widgets.js';

/** @import { Channel, Message } from '../common/protocol.js' */
/** @import { Match } from './match.js' */

const TITLES = { all: 'Everyone', team: 'Team', spectators: 'Spectators' };

export class Chat {
  /** @type {Signal} */
  changed = new Signal();
  /** @type {Record<Channel, number>} The number of the last message that he has been shown. */
  seen = { all: 0, team: 0, spectators: 0 };
  #match;
  /** @type {Record<Channel, Message[]>} By number, so with gaps while some are being fetched. */
  #messages = { all: [], team: [], spectators: [] };
  /** @type {Channel} */
  #channel = 'all';
  #isOpen = false;
  #channels = h('div', { class: 'row' });
  #list = h('div', { class: 'scroller talk', role: 'log', tabindex: 0, 'aria-label': 'Messages' });
  #input = h('input', { 'aria-label': 'Message', autocomplete: 'off', maxlength: 1000, enterkeyhint: 'send' });
  #form = form(() => this.#say(), { class: 'row field' }, this.#input, h('button', {}, 'Send'));
  #barred = h('p', { class: 'faint' });
  element = h('div', { class: 'stack chat' }, this.#channels, this.#list, this.#form, this.#barred);

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    match.connection.on('chat', (message) => {
      this.#messages[message.to][message.number] = message;
      this.#draw();
    });
    match.jumped.on(() => this.#fetch());
    match.stepped.on(({ step }) => step.patch.status && this.#fetch());
    document.addEventListener('visibilitychange', () => this.#draw());
  }

  /** @param {Message[]} [missed] What a player has yet to read. For anyone else, what was said before is not news. */
  async start(missed = []) {
    await this.#fetch();
    for (const channel of this.#readable()) {
      const unread = missed.filter(({ to }) => to === channel).map(({ number }) => number);
      this.seen[channel] = Math.max(1, Math.min(this.#messages[channel].length, ...unread)) - 1;
    }
    this.#draw();
  }

  get unread() {
    return this.#readable().reduce((sum, channel) => sum + this.#unreadIn(channel), 0);
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.#isOpen = isOpen;
    if (isOpen) this.#channel = this.#readable().find((channel) => this.#unreadIn(channel) > 0) ?? this.#channel;
    this.#draw();
  }

  /** @returns {Channel[]} */
  #readable() {
    const { seat, view } = this.#match;
    const hasTeam = seat && seat.side !== 'none' && seat.side !== 'both';
    const channels = ['all', hasTeam && 'team', (!seat || view.status === 'over') && 'spectators'];
    return /** @type {Channel[]} */ (channels.filter(Boolean));
  }

  /** @param {Channel} channel */
  #unreadIn(channel) {
    const { name } = this.#match.connection;
    return this.#messages[channel].slice(this.seen[channel] + 1).filter(({ from }) => from !== name).length;
  }

  async #fetch() {
    for (const to of this.#readable()) {
      const messages = this.#messages[to];
      let known = 0;
      while (messages[known + 1]) known++;
      for (let /** @type {number | undefined} */ after = known; after !== undefined; ) {
        /** @type {{ messages: Message[], next?: number } | undefined} */
        const page = await this.#match.call('messages', { to, after }).catch(() => undefined);
        for (const message of page?.messages ?? []) messages[message.number] = message;
        after = page?.next;
      }
    }
    this.#draw();
  }

  async #say() {
    const text = this.#input.value.replaceAll('\t', ' ').trim();
    if (!text) return;
    this.#input.value = '';
    if (!(await orTell(this.#match.call('say', { to: this.#channel, text })))) this.#input.value ||= text;
  }

  #draw() {
    const channel = this.#channel;
    const messages = this.#messages[channel].filter(Boolean);
    if (this.#isOpen && !document.hidden) this.seen[channel] = messages.at(-1)?.number ?? 0;
    const unread = this.#readable().map((each) => /** @type {const} */ ([each, this.#unreadIn(each)]));
    redrawOn(this.#channels, [channel, unread], () => unread.map(([each, count]) => this.#channelButton(each, count)));
    redrawOn(this.#list, [channel, messages.length], () =>
      messages.length === 0
        ? h('p', { class: 'faint' }, 'Nothing has been said here.')
        : messages.map(({ from, text }) => h('p', {}, h('b', {}, h('bdi', {}, from)), ' ', h('bdi', {}, text))),
    );
    this.#list.scrollTop = this.#list.scrollHeight;
    this.#drawForm();
    this.changed.emit();
  }

  /**
   * @param {Channel} channel
   * @param {number} unread
   */
  #channelButton(channel, unread) {
    const turnTo = () => {
      this.#channel = channel;
      this.#draw();
    };
    const label = [TITLES[channel], unread > 0 && h('span', { class: 'badge' }, unread)];
    return button(label, turnTo, { 'aria-pressed': String(channel === this.#channel) });
  }

  #drawForm() {
    const { seat, view, connection, id } = this.#match;
    const isOwn = seat ? this.#channel !== 'spectators' : this.#channel === 'spectators' || view.status === 'over';
    this.#form.hidden = !connection.name || !isOwn;
    this.#barred.hidden = !this.#form.hidden;
    this.#input.placeholder = `To: ${TITLES[this.#channel]}`;
    if (!connection.name) fill(this.#barred, h('a', { href: `${LOBBY_URL}#next=${id}` }, 'Choose a name'), ' to talk.');
    else fill(this.#barred, seat ? 'This was the spectators’ own talk.' : 'During play, only the players talk here.');
  }
}
