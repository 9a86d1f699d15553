// The boardgame.io side of the yardstick. Started by bench.cjs, which it tells its port.
// Every choice here is the one that favours boardgame.io: no undo stack, pieces keyed by id.
'use strict';
const { Server, FlatFile } = require('boardgame.io/server');
const { INVALID_MOVE } = require('boardgame.io/core');
const opt = JSON.parse(process.argv[2]);

const game = {
  name: 'war',
  deltaState: opt.delta === 'on',
  disableUndo: true,
  turn: { maxMoves: opt.movesPerTurn },
  setup() {
    const pieces = {};
    for (let i = 0; i < opt.pieces; i++)
      pieces['u' + i] = { side: i & 1, kind: 'infantry', at: 1000 + i, steps: 2 };
    return { pieces };
  },
  moves: {
    move({ G, playerID }, id, to) {
      const piece = G.pieces[id];
      if (!piece || piece.side !== +playerID) return INVALID_MOVE;
      piece.at = to;
    },
  },
  // Everyone sees where a piece is; only its owner sees what it is.
  playerView({ G, playerID }) {
    const side = +(playerID ?? -1);
    const pieces = {};
    for (const id in G.pieces) {
      const p = G.pieces[id];
      pieces[id] = p.side === side ? p : { side: p.side, at: p.at };
    }
    return { pieces };
  },
};

const db = opt.store === 'flatfile' ? new FlatFile({ dir: opt.dir }) : undefined;
// run() has no host setting, but hands `port` to listen(), which takes an options object.
Server({ games: [game], db, origins: [] })
  .run({ port: { host: '127.0.0.1', port: 0 } })
  .then(({ appServer }) => process.send(appServer.address()));
process.on('disconnect', () => process.exit());
