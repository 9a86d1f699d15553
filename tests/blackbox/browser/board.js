// The browser's board by itself, given real boards and views.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newVisitor, siteOf } from '../support/browser.js';
import { startServer } from '../support/server.js';

/** A board, and the first view of it with both sides set up. */
async function position(player, game, scenario) {
  const { match } = await player.call('create', { game, scenario, side: 'both' });
  await player.call('watch', { match });
  while (player.view(match).phase === 'set-up') await player.call('order', { match, order: 'auto' });
  return { match, board: await player.call('board', { match }), view: player.view(match) };
}

/** Makes `map` the page's only content, and gathers what is picked in `picks`. */
const mount = (page, { board, view }) =>
  page.evaluate(
    async (given) => {
      const { Board } = await import('/web/board/board.js');
      window.map?.destroy();
      const container = document.createElement('div');
      container.style.height = '100vh';
      document.body.replaceChildren(container);
      window.picks = [];
      window.map = new Board(container, given.board, { onPick: (target) => window.picks.push(target) });
      window.map.show(given.view);
    },
    { board, view },
  );

const overlay = (page, overlays) => page.evaluate((given) => window.map.overlay(given), overlays);
const picks = (page) => page.evaluate(() => window.picks.splice(0));
const counter = (page, id) => page.locator(`.board-sheet [data-piece="${id}"]`);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const drawnPlaces = (page) =>
  page.$$eval('.board-sheet [data-piece]', (nodes) =>
    Object.fromEntries(nodes.map(({ dataset }) => [dataset.piece, dataset.at])),
  );

const placesIn = (view) =>
  Object.fromEntries(Object.entries(view.pieces).flatMap(([id, { at }]) => (at ? [[id, at]] : [])));

test('the browser board', async (t) => {
  const server = await startServer(t);
  const ann = await server.register('ann');
  const page = await newVisitor(t, server, { viewport: { width: 700, height: 700 }, hasTouch: true });
  await page.goto(`${siteOf(server)}/join`);
  await page.addStyleTag({ url: '/web/board/board.css' });
  const skirmish = await position(ann, 'tactics-ii', 'skirmish');

  await t.test('a move touches one counter, follows its path, and can be jumped back', async () => {
    const { match, view } = skirmish;
    const [side] = Object.keys(view.waiting);
    const words = async (prefix) =>
      (await ann.call('options', { match, prefix, as: side })).words.map(({ word }) => word);
    const [piece] = await words('move');
    const order = `move ${piece} ${(await words(`move ${piece}`)).at(-1)}`;
    const { route } = await ann.call('preview', { match, order, as: side });
    await ann.call('order', { match, order, as: side });
    const step = { view: ann.view(match), events: ann.notices('diff').at(-1).events };
    await mount(page, skirmish);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const seen = await page.evaluate((given) => {
      const nodes = [...document.querySelectorAll('.board-sheet [data-piece]')];
      const observer = new MutationObserver(() => {});
      observer.observe(document.querySelector('.board-sheet'), { subtree: true, childList: true, attributes: true });
      window.map.show(given.view, given.events);
      const changed = observer
        .takeRecords()
        .flatMap((record) => [...record.addedNodes, ...record.removedNodes, record.target]);
      const layer = nodes[0].parentNode.parentNode;
      const touched = nodes.filter((node) =>
        changed.some(
          (other) => node.contains(other) || (other !== layer && layer.contains(other) && other.contains(node)),
        ),
      );
      return {
        touched: touched.map((node) => node.dataset.piece),
        areKept: nodes.every((node) => node.isConnected),
        keyframes: document.getAnimations().map((animation) => animation.effect.getKeyframes().length),
      };
    }, step);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    assert.ok(route.length > 2);
    assert.deepEqual(seen, { touched: [piece], areKept: true, keyframes: [route.length] });
    assert.deepEqual(await drawnPlaces(page), placesIn(step.view));

    const animations = await page.evaluate((given) => {
      window.map.show(given, []);
      return document.getAnimations().length;
    }, view);
    assert.equal(animations, 0, 'nothing glides for one who prefers reduced motion');
    assert.deepEqual(await drawnPlaces(page), placesIn(view));
  });

  await t.test('the mouse, two fingers and the keys move the map, and only a click or Enter picks', async () => {
    const [piece, at] = Object.entries(placesIn(skirmish.view))[0];
    const width = async () => (await counter(page, piece).boundingBox()).width;
    await mount(page, skirmish);
    const small = await width();
    const fingers = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      fingers.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 350, id })) });
    await touch('touchStart', 300, 400);
    await touch('touchMove', 250, 450);
    await touch('touchEnd');
    assert.ok(Math.abs((await width()) / small - 2) < 0.05, 'spreading two fingers to twice the gap doubles the scale');
    await page.locator('.board-window').press('0');
    assert.ok(Math.abs((await width()) - small) < 0.5);

    await page.mouse.move(350, 350);
    await page.mouse.wheel(0, -200);
    await page.waitForFunction(
      (least) => document.querySelector('.piece').getBoundingClientRect().width > least,
      small * 1.3,
    );
    const [x, y] = await middleOf(counter(page, piece));
    await page.mouse.down();
    await page.mouse.move(370, 320);
    await page.mouse.up();
    const [movedX, movedY] = await middleOf(counter(page, piece));
    assert.ok(Math.hypot(movedX - x - 20, movedY - y + 30) < 2);
    assert.deepEqual(await picks(page), []);

    const [row, column] = at.split('-').map(Number);
    await overlay(page, { litPieces: [piece] });
    for (const key of ['n', 'Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await page.mouse.click(...(await middleOf(counter(page, piece))));
    const [byKey, below, byClick] = await picks(page);
    assert.deepEqual(byKey, { place: at, piece, pieces: [piece] });
    assert.equal(below.place, `${row + 1}-${column}`);
    assert.deepEqual(byClick, byKey);
  });

  await t.test('having drawn back to show something large, the map comes close again for something small', async () => {
    const [at] = Object.values(placesIn(skirmish.view));
    const widthAfter = (places) =>
      page.evaluate((given) => {
        window.map.reveal(given);
        return document.querySelector('.board-sheet').getBoundingClientRect().width;
      }, places);
    await mount(page, skirmish);
    for (const key of '++') await page.locator('.board-window').press(key);
    const close = await widthAfter([at]);
    assert.ok((await widthAfter(Object.keys(skirmish.board.places))) < close * 0.6);
    const again = await widthAfter([at]);
    assert.ok(Math.abs(again / close - 1) < 0.01, `${again} is not ${close}`);
  });

  await t.test('a stack fans out unless the choice is plain, and shapes that block sight are exact', async () => {
    const { board, view } = await position(ann, 'red-poppies', 'nimy');
    const [top, bottom] = Object.keys(placesIn(view));
    const place = 'B02';
    const pieces = {
      [top]: { ...view.pieces[top], at: place, level: 1 },
      [bottom]: { ...view.pieces[top], at: place, level: 2 },
    };
    await mount(page, { board, view: { ...view, pieces } });
    const stack = await middleOf(counter(page, top));
    await page.mouse.click(...stack);
    await page.locator(`.board-fan [data-piece="${bottom}"]`).click();
    await overlay(page, { litPieces: [bottom] });
    await page.mouse.click(...stack);
    await overlay(page, { litPieces: [], litPlaces: [place, 'D07'] });
    await page.mouse.click(...stack);
    assert.deepEqual(
      (await picks(page)).map((pick) => [pick.place, pick.piece]),
      [[place, bottom], [place, bottom], [place, undefined]],
    );

    // D07's buildings are a hexagon of half its size, with corners at (±8, 0) and (±4, ±4).
    const covered = await page.evaluate(
      (points) => {
        const { x, y, width, height } = document.querySelector('[data-lit="D07"]').getBBox();
        const shapes = document.querySelector('[data-shapes="building"]');
        return points.map(([dx, dy]) =>
          shapes.isPointInFill(new DOMPoint(x + width * (0.5 + dx / 32), y + height * (0.5 + dy / 16))),
        );
      },
      [[7.9, 0], [8.1, 0], [0, -3.9], [0, -4.1], [-5.9, 2], [-6.1, 2]],
    );
    assert.deepEqual(covered, [true, false, true, false, true, false]);
  });

  await t.test('counters in an area stand inside it, and clear of each other', async () => {
    const cambrai = await position(ann, 'royal-tank-corps', 'first-days');
    await mount(page, cambrai);
    await overlay(page, { litPlaces: Object.keys(cambrai.board.places) });
    assert.deepEqual(await drawnPlaces(page), placesIn(cambrai.view));
    const misplaced = await page.$$eval('.board-sheet [data-piece]', (nodes) =>
      nodes.flatMap((node) => {
        const matrixOf = (other) => other.transform.baseVal.consolidate().matrix;
        const { a: scale, e: x, f: y } = matrixOf(node);
        const area = document.querySelector(`[data-lit="${node.dataset.at}"]`);
        const isInside = [-20, 20].every((dx) =>
          [-20, 20].every((dy) => area.isPointInFill(new DOMPoint(x + dx * scale, y + dy * scale))),
        );
        const isNear = ({ e, f }) => Math.max(Math.abs(e - x), Math.abs(f - y)) < 40 * scale;
        const overlaps = [...node.parentNode.children].some((other) => other !== node && isNear(matrixOf(other)));
        return isInside && !overlaps ? [] : [node.dataset.piece];
      }),
    );
    assert.deepEqual(misplaced, []);
  });
});
