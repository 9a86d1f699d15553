/**
 * One kind of news, and who wants it.
 * @template [T=void]
 */
export class Signal {
  /** @type {((news: T) => void)[]} */
  #listeners = [];

  /** @param {(news: T) => void} listener */
  on(listener) {
    this.#listeners.push(listener);
  }

  /** @param {T} news */
  emit(news) {
    for (const listener of this.#listeners) listener(news);
  }
}
