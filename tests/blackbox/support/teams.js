// Matches of Tactics II with several players a side. Each is named for his first seat: 'red-ic'.
import { SIDES, SKIRMISH } from './matches.js';
import { startServer } from './server.js';

export class TeamMatch {
  /** By name, each player's connection. */
  players = {};

  constructor(server) {
    this.server = server;
  }

  /** `red` and `blue` command, and invite those named. Everyone watches. */
  static async open(t, names, params = {}, server = undefined) {
    const match = new TeamMatch(server ?? (await startServer(t)));
    const { invite } = await match.create('red', params);
    await match.join('blue', invite);
    for (const name of names) await match.recruit(name);
    return match;
  }

  /** `host` organises it. Its `invites` are by the name of the player that each is meant for. */
  static async organise(t, params = {}) {
    const match = new TeamMatch(await startServer(t));
    match.created = await match.create('host', { side: 'none', ...params });
    const nameOf = ({ side, role }) => (role === 'commander' ? side : `${side}-${role}`.slice(0, 16));
    match.invites = Object.fromEntries(match.created.invites.map((entry) => [nameOf(entry), entry.invite]));
    return match;
  }

  async player(name) {
    return (this.players[name] ??= await this.server.register(name));
  }

  async create(name, params) {
    const created = await (await this.player(name)).call('create', { ...SKIRMISH, ...params });
    this.id = created.match;
    await this.call(name, 'watch');
    return created;
  }

  async join(name, invite = this.invites[name]) {
    const joined = await (await this.player(name)).call('join', { invite, salt: name });
    await this.call(name, 'watch');
    return joined;
  }

  async invite(host, role, side) {
    return (await this.call(host, 'invite', { role, side })).invite;
  }

  async recruit(name) {
    return this.join(name, await this.invite(...name.split('-')));
  }

  call(name, method, params = {}) {
    return this.players[name].call(method, { match: this.id, ...params });
  }

  /** Gives orders, parted by semicolons, under the decision that the player knows. Gives the last answer. */
  async order(name, orders) {
    let answer;
    await this.players[name].sync();
    for (const order of orders.split('; ')) {
      const { waiting, seats } = this.view(name);
      answer = await this.call(name, 'order', { order, decision: waiting[seats[name].side]?.decision });
    }
    return answer;
  }

  view(name) {
    return this.players[name].view(this.id);
  }

  /** His view, once all that has been sent to him has arrived. */
  async look(name) {
    await this.players[name].sync();
    return this.view(name);
  }

  async roles(viewer) {
    const { seats } = await this.look(viewer);
    return Object.fromEntries(Object.entries(seats).map(([name, { role }]) => [name, role]));
  }

  /** Who is still to answer for the side, sorted. */
  async awaited(side) {
    return (await this.look(side)).waiting[side].seats.toSorted();
  }

  /** The commanders play the defaults until the side is to move. */
  async toMovement(side) {
    for (;;) {
      const { waiting } = await this.look('red');
      if (waiting[side]?.kind === 'movement') return;
      await this.order(
        SIDES.find((each) => waiting[each]),
        'auto',
      );
    }
  }

  /** Closes his connection, and returns once `witness` has seen him go. */
  async dropOut(name, witness) {
    await this.players[name].close();
    const other = this.players[witness];
    await other.until(() => other.notices('presence').at(-1)?.presence.connected.includes(name) === false);
  }

  async comeBack(name) {
    this.players[name] = await this.server.login(this.players[name]);
    return this.call(name, 'watch');
  }

  /** SIGKILL; then these players, or all, come back. */
  async killAndResume(names = Object.keys(this.players)) {
    await this.server.killAndRestart();
    await Promise.all(names.map((name) => this.comeBack(name)));
  }
}
