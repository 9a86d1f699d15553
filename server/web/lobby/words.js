// The protocol's ids and seats, as people say them.

/** @import { Seat } from '../common/protocol.js' */

/** @type {(id: string) => string} */
export const capital = (id) => id.charAt(0).toUpperCase() + id.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A switch's values are `true` and `false` in some games. @type {(value: unknown) => string} */
export const valueWord = (value) => ({ true: 'on', false: 'off' })[String(value)] ?? String(value);

/** Who commands each side. @type {(sides: string[], seats: Record<string, Seat>) => string} */
export function lineUp(sides, seats) {
  const all = Object.entries(seats);
  const alone = all.find(([, seat]) => seat.side === 'both');
  if (alone) return `${alone[0]}, playing both sides`;
  const teams = sides.map((side) => {
    const team = all.filter(([, seat]) => seat.side === side);
    const [commander = 'an empty seat'] = team.find(([, seat]) => seat.role === 'commander') ?? [];
    const others = team.filter(([name]) => name !== commander).length;
    return `${commander}${others ? ` and ${counted(others, 'other')}` : ''} (${capital(side)})`;
  });
  return teams.join(' against ');
}
