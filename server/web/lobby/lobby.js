// The page at `/`.
import { Connection } from '../common/connection.js';
import { matchUrl } from '../common/site.js';
import { followAccount } from './account.js';
import { offerNewMatch } from './creating.js';
import { matchLists } from './listings.js';

/** Other people's matches send no notices, so the lists are asked for again. */
const REFRESH_MS = 15_000;

const connection = new Connection();
const lists = connection.call('games').then((offer) => {
  offerNewMatch(connection, offer, refresh);
  return matchLists(connection, offer.games);
});

async function refresh() {
  if (connection.online) await (await lists)();
}

followAccount(connection, () => {
  // A match's page sends a visitor here to log in.
  const next = new URLSearchParams(location.hash.slice(1)).get('next');
  if (next && connection.name) location.replace(matchUrl(next));
  else refresh();
});
connection.on('turn', refresh);
const refreshIfSeen = () => document.hidden || refresh();
document.addEventListener('visibilitychange', refreshIfSeen);
setInterval(refreshIfSeen, REFRESH_MS);
