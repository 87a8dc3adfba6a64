// Who plays in a deal.
import { plainName } from "./protocol.ts";
import type { Deal, Member, Room, Seat } from "./store.ts";

/** Those who are present, in the order that they came, and then computers. */
export function seatsFor({ settings, members }: Room, present: Member[], most: number): Seat[] {
  const seats: Seat[] = present.slice(0, most);
  const taken = members.map(plainName);
  for (let number = 1; settings.players && seats.length < most; number++) {
    if (!taken.includes(`CPU ${number}`)) seats.push({ name: `CPU ${number}` });
  }
  return seats;
}

export function playerOf(deal: Deal | undefined, member: Member): number | undefined {
  const player = deal?.seats.findIndex((seat) => seat.key === member.key) ?? -1;
  return player < 0 ? undefined : player;
}
