// How far a player has read, which the server keeps so that it can tell him what he has missed.
import { showCatchUp } from './news.js';

/** @import { Chat } from './chat.js' */
/** @import { Page } from './main.js' */

const REPORT_EVERY_MS = 3000;

/**
 * @param {Page} page
 * @param {Chat} chat
 */
export async function keepBookmark(page, chat) {
  const { match, playback } = page;
  const missed = match.side ? await match.callAs('catchup').catch(() => undefined) : undefined;
  if (missed) showCatchUp(page, missed);
  await chat.start(missed?.messages);
  if (!missed) return;

  let reported = '';
  const report = () => {
    const read = { seq: playback.seq, all: chat.seen.all, team: chat.seen.team };
    const key = JSON.stringify([match.audience, read]);
    if (key === reported || !match.side || !match.connection.online || playback.mode !== 'live') return;
    reported = key;
    // If it is lost, he is only told again what he has seen.
    match.callAs('read', read).catch(() => {});
  };
  setInterval(() => document.hidden || report(), REPORT_EVERY_MS);
  document.addEventListener('visibilitychange', report);
}
