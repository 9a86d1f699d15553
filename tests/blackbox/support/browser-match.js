// A person at the page of a match, who does only what a mouse and a keyboard can.
import { newVisitor, siteOf } from './browser.js';

export class MatchPage {
  /** Options are those of `newVisitor`. */
  static async open(t, server, match, options) {
    const page = await newVisitor(t, server, options);
    await page.goto(`${siteOf(server)}/m/${match}`);
    return new MatchPage(page).settled();
  }

  constructor(page) {
    this.page = page;
    this.orders = page.locator('#orders');
    this.line = page.getByLabel('Order', { exact: true });
  }

  /** Waits until the page has had its answers to all that he has done. */
  async settled() {
    await this.page.waitForSelector('#orders[aria-busy=false]', { state: 'attached' });
    return this;
  }

  /** Waits until a step has come, and been taken in. */
  async reaches(seq) {
    await this.page.waitForSelector(`#replay input[max="${seq}"]`, { state: 'attached' });
    await this.settled();
  }

  /** Waits for an element to hold some text. */
  async sees(selector, text) {
    await this.page.locator(selector).filter({ hasText: text }).first().waitFor({ state: 'attached' });
  }

  async press(name, within = this.page) {
    await within.getByRole('button', { name, exact: true }).first().click();
    await this.settled();
  }

  openTab(name) {
    return this.page.locator(`[data-tab=${name}]`).click();
  }

  /** The map finds what was hit by its geometry, so this clicks where the element is drawn. */
  async pointAt(selector) {
    const box = await this.page.locator(selector).first().boundingBox();
    await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await this.settled();
  }

  /** On the map, and then in its stack if that fans out. */
  async pickPiece(id) {
    await this.pointAt(`.board-sheet [data-piece="${id}"]`);
    const fanned = this.page.locator(`.board-fan [data-piece="${id}"]`);
    if (await fanned.count()) await fanned.click();
    await this.settled();
  }

  /** On the map, and then below its stack if that fans out. */
  async pickPlace(id) {
    await this.pointAt(`.board [data-lit="${id}"]`);
    const whole = this.page.locator('.board-fan .whole');
    if (await whole.count()) await whole.click();
    await this.settled();
  }

  async pickWord(word) {
    await this.orders.locator(`[data-word="${word}"]`).click();
    await this.settled();
  }

  async offersWord(word) {
    return (await this.orders.locator(`[data-word="${word}"]`).count()) > 0;
  }

  litPieces() {
    return this.page.$$eval('.board-sheet .lit[data-piece]', (all) => all.map(({ dataset }) => dataset.piece));
  }

  litPlaces() {
    return this.page.$$eval('.board [data-lit]', (all) => all.map(({ dataset }) => dataset.lit));
  }

  /** Waits for a counter to be drawn in a place. */
  async seesPiece(id, place) {
    await this.page.waitForSelector(`.board-sheet [data-piece="${id}"][data-at="${place}"]`, { state: 'attached' });
  }

  /** Gives an order of one word by its button. */
  async answer(verb) {
    await this.press(verb, this.orders);
    await this.press('Confirm', this.orders);
  }

  /** Points at one thing that may come next, on the map if it is in the open there, else in the panel. */
  async pointOnward(pick) {
    const spots = await this.page.evaluate(() => {
      const isInTheOpen = ({ x, y }) => document.elementFromPoint(x, y)?.closest('.board-window, .board-fan');
      const centres = (selector) =>
        [...document.querySelectorAll(selector)]
          .map((element) => element.getBoundingClientRect())
          .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))
          .filter(isInTheOpen);
      return ['.board-fan .whole', '.board-fan .lit', '.board [data-lit]', '.board-sheet .lit[data-piece]'].map(
        centres,
      );
    });
    const spot = pick(spots.find((some) => some.length > 0) ?? []);
    if (spot) await this.page.mouse.click(spot.x, spot.y);
    else await pick(await this.orders.locator('[data-word]').all()).click();
    await this.settled();
  }

  /** Every JSON-RPC message that has reached the page. */
  get received() {
    return this.page.received.map((text) => JSON.parse(text));
  }
}
