// The panels beside the map, of which one shows at a time. On a phone the orders are one of them, and pressing
// the open tab gives its room to the map.
import { button, byId, h } from '../common/dom.js';

/** @typedef {{ tab: HTMLElement, badge: HTMLElement, panel: HTMLElement, onToggle?: (isOpen: boolean) => void }} Entry */

const isNarrow = matchMedia('(max-width: 760px)');

export class Tabs {
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  #open = '';

  constructor() {
    this.#addTab('Orders', byId('orders'));
    byId('tabs').addEventListener('keydown', (event) => this.#onKey(event));
    isNarrow.addEventListener('change', () => ['Orders', ''].includes(this.#open) && this.open('Log'));
  }

  /**
   * @param {string} name
   * @param {HTMLElement} content
   * @param {Entry['onToggle']} [onToggle]
   */
  add(name, content, onToggle) {
    const panel = h('div', { role: 'tabpanel', 'aria-label': name, hidden: true }, content);
    byId('panels').append(panel);
    this.#addTab(name, panel, onToggle);
  }

  /** @param {string} name Empty for none. */
  open(name) {
    this.#open = name;
    byId('page').dataset.open = name;
    for (const [each, { tab, panel, onToggle }] of this.#entries) {
      tab.setAttribute('aria-selected', String(each === name));
      tab.tabIndex = each === (name || 'Orders') ? 0 : -1;
      if (each !== 'Orders') panel.hidden = each !== name;
      onToggle?.(each === name);
    }
  }

  /** Brings the orders into sight, where they are not always. */
  showOrders() {
    if (isNarrow.matches) this.open('Orders');
  }

  /**
   * @param {string} name
   * @param {string} text Empty for none.
   */
  badge(name, text) {
    const badge = this.#entries.get(name)?.badge;
    if (badge) badge.textContent = text;
  }

  /**
   * @param {string} name
   * @param {HTMLElement} panel
   * @param {Entry['onToggle']} [onToggle]
   */
  #addTab(name, panel, onToggle) {
    const badge = h('span', { class: 'badge' });
    const press = () => this.open(isNarrow.matches && name === this.#open ? '' : name);
    const tab = button([name, badge], press, { role: 'tab', 'data-tab': name });
    byId('tabs').append(tab);
    this.#entries.set(name, { tab, badge, panel, onToggle });
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const names = [...this.#entries.keys()].filter((name) => name !== 'Orders' || isNarrow.matches);
    this.open(names[(names.indexOf(this.#open) + step + names.length) % names.length]);
    this.#entries.get(this.#open)?.tab.focus();
  }
}
