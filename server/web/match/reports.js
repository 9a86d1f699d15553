// The state of the match in figures, the staff's reports, and the game's charts.
import { legend } from '../board/legend.js';
import { button, form, h } from '../common/dom.js';
import { capitalised, orTell, redrawOn, section, sheetTable, showDialog } from './widgets.js';

/** @import { Chart, View } from '../common/protocol.js' */
/** @import { Page } from './main.js' */

/**
 * @param {Page} page
 * @param {View} view
 */
function tracks({ prose }, view) {
  const rows = Object.entries(view.tracks ?? {}).map(([name, value]) =>
    h('tr', {}, h('th', { scope: 'row' }, capitalised(name)), h('td', {}, prose.of(String(value)))),
  );
  return h('table', {}, rows);
}

/**
 * @param {Page} page
 * @param {View} view
 */
function showOffBoard({ match, map }, view) {
  const {
    sides,
    legend: { marks: titles },
  } = match.board;
  const away = Object.values(view.pieces).filter(({ at }) => !at);
  const lists = sides.map(({ id, title }) => {
    const rows = away
      .filter(({ side }) => side === id)
      .map((piece) => {
        const marks = (piece.marks ?? []).map((mark) => titles[mark]?.title ?? mark).join('; ');
        return h('li', {}, map.counter(piece), h('span', {}, piece.name, ' ', h('span', { class: 'faint' }, marks)));
      });
    return section(title, rows.length > 0 ? h('ul', { class: 'items' }, rows) : 'None.');
  });
  showDialog('Off the board', lists);
}

/**
 * @param {Page} page
 * @param {string} query
 */
async function showReport(page, query) {
  const report = await orTell(page.match.callAs('report', { query }));
  if (!report) return;
  page.map.pointOut(report.places);
  showDialog(
    report.title,
    report.sheets.map((sheet) => sheetTable(sheet, (text) => page.prose.of(text))),
  );
}

/**
 * The list's first column has each report's query. One with words in capitals, which stand for a piece or a place, is
 * put on the line to be finished.
 * @param {Page} page
 * @param {string[][]} rows
 */
function reportList(page, rows) {
  const line = h('input', {
    'aria-label': 'Report',
    placeholder: 'Ask for a report',
    autocapitalize: 'off',
    required: true,
  });
  const ask = (/** @type {string} */ query) => {
    const fixed = query.replace(/\s*\[.*/, '');
    if (!/[A-Z]/.test(fixed)) return showReport(page, fixed);
    line.value = fixed.replace(/[A-Z].*/, '');
    return line.focus();
  };
  const buttons = rows.map(([query, ...about]) =>
    button([h('b', {}, query), h('span', {}, about.at(-1))], () => ask(query)),
  );
  return [
    h('div', { class: 'tray' }, buttons),
    form(() => showReport(page, line.value), { class: 'row field' }, line, h('button', {}, 'Ask')),
  ];
}

/**
 * @param {Page} page
 * @param {Chart} chart
 */
function showChart({ prose }, chart) {
  const table = sheetTable({ ...chart, title: '' }, (text) => (text.includes('(') ? prose.of(text) : text));
  showDialog(chart.title, table, h('p', { class: 'faint' }, chart.provenance));
}

/** @param {Page} page */
export function reportsPanel(page) {
  const { match, playback } = page;
  const [figures, staff] = [h('div'), h('div', { class: 'stack' })];
  const charts = match.board.charts.map((chart) => button(chart.title, () => showChart(page, chart)));
  const drawFigures = () => redrawOn(figures, [playback.view.tracks], () => tracks(page, playback.view));
  playback.moved.on(drawFigures);
  drawFigures();
  const element = h(
    'div',
    { class: 'scroller sections' },
    section(
      'The situation',
      figures,
      h(
        'div',
        {},
        button('Pieces off the board', () => showOffBoard(page, playback.view)),
      ),
    ),
    match.side && section('Staff reports', staff),
    section(
      'Charts',
      h(
        'div',
        { class: 'row' },
        button('Legend', () => showDialog('Legend', legend(match.board))),
        charts,
      ),
    ),
  );
  const onToggle = async (/** @type {boolean} */ isOpen) => {
    const list = isOpen && match.side && (await orTell(match.callAs('report')));
    if (list)
      redrawOn(staff, list, () =>
        reportList(
          page,
          list.sheets.flatMap(({ rows }) => rows),
        ),
      );
  };
  return { element, onToggle };
}
