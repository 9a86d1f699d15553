// Everyone at a club night changes seats at random. Whatever is accepted, the seats stay sound.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CallError } from './support/connection.js';
import { SIDES } from './support/matches.js';
import { Random } from './support/random.js';
import { TeamMatch } from './support/teams.js';

const NAMES = ['ann', 'bob', 'cat', 'dan', 'eve', 'fay'];
const ROLES = ['commander', 'commander', '1army', 'iic', 'supply'];
const ROUNDS = 300;

/** Gives the result, or undefined for a refusal. */
const attempt = (call) =>
  call.catch((error) => {
    if (!(error instanceof CallError) || error.reason === 'unavailable') throw error;
  });

class Evening {
  /** By method, how many calls were accepted. */
  accepted = {};
  /** By player, the sides that he has sat on during play. */
  sides = Object.fromEntries(NAMES.map((name) => [name, new Set()]));

  constructor(match, random) {
    Object.assign(this, { match, random });
  }

  async call(name, method, params) {
    const match = method === 'join' ? undefined : this.match.id;
    const result = await attempt(this.match.players[name].call(method, { match, ...params }));
    if (result) this.accepted[method] = (this.accepted[method] ?? 0) + 1;
    return result;
  }

  async stir() {
    const pick = (items) => this.random.pick(items);
    const [player, side, role] = [pick(NAMES), pick(SIDES), pick(ROLES)];
    const manager = pick(['host', pick(NAMES)]);
    const join = async () => {
      const invited = await this.call(manager, 'invite', { side, role });
      if (invited) await this.call(player, 'join', { invite: invited.invite });
    };
    await pick([
      join,
      join,
      join,
      () => this.call(manager, 'seat', { player, role, side: pick([side, undefined]) }),
      () => this.call(pick([manager, player]), 'unseat', { player }),
      () => this.call(manager, 'computer', { side, role, level: pick(['random', 'none']) }),
      () => this.call(manager, 'deputy', { player }),
      () => this.call(player, 'command', { action: pick(['take', 'take', 'return']) }),
      () => this.call(player, 'order', { order: pick(['ready', 'resume', 'undo', 'assign 6i 1army']) }),
    ])();
  }

  async check() {
    const { seats, status } = await this.match.look('host');
    for (const side of SIDES) {
      const team = Object.values(seats).filter((seat) => seat.side === side);
      const taken = team.flatMap(({ role, own_role: kept }) => (kept ? [role, kept] : [role]));
      assert.equal(new Set(taken).size, taken.length, `a seat is doubled: ${JSON.stringify(seats)}`);
      const acting = team.filter((seat) => seat.own_role).map(({ role }) => role);
      assert.deepEqual(acting, taken.includes('relieved') ? ['commander'] : []);
      assert.ok(team.filter(({ deputy }) => deputy).length <= 1);
    }
    for (const name of NAMES) {
      if (seats[name] && status !== 'open') this.sides[name].add(seats[name].side);
      assert.ok(this.sides[name].size <= 1, `${name} has sat on both sides`);
    }
  }

  /** Each player's own audience, with its seats and papers. */
  sights() {
    return Promise.all(
      ['host', ...NAMES].map(async (name) => {
        const { audience, view } = await this.match.call(name, 'unwatch');
        assert.equal(audience, SIDES.find((side) => side === view.seats[name]?.side) ?? 'public');
        return [audience, Object.entries(view.seats), view.team];
      }),
    );
  }
}

test('random changes of seats keep one player to a seat and a side, across a kill', async (t) => {
  const match = await TeamMatch.organise(t, { absence: 0 });
  const evening = new Evening(match, new Random('waltz'));
  await Promise.all(NAMES.map((name) => match.player(name)));
  for (let round = 0; round < ROUNDS; round++) {
    await evening.stir();
    await evening.check();
  }
  for (const method of ['join', 'seat', 'unseat', 'computer', 'deputy', 'command']) {
    assert.ok(evening.accepted[method], `no '${method}' was accepted`);
  }
  const before = await evening.sights();
  await match.killAndResume();
  assert.deepEqual(await evening.sights(), before);
});
