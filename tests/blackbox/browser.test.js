// The browser board's tests. They are one file so that they share one Chromium.
import './browser/account.js';
import './browser/agreements.js';
import './browser/board.js';
import './browser/lobby.js';
import './browser/match.js';
import './browser/mishaps.js';
import './browser/pointing.js';
import './browser/safety.js';
import './browser/team.js';
