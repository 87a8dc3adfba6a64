import { type Event, DaifugoDealEnded_Title as Title } from "@cardrules/client";
import { tr } from "../../language.ts";
import { partFor } from "../pick.ts";

export const part = partFor("daifugo");

const TITLES: Record<Title, [string, string]> = {
  [Title.UNSPECIFIED]: ["", ""],
  [Title.DAIFUGO]: ["Daifugō", "大富豪"],
  [Title.FUGO]: ["Fugō", "富豪"],
  [Title.HEIMIN]: ["Heimin", "平民"],
  [Title.HINMIN]: ["Hinmin", "貧民"],
  [Title.DAIHINMIN]: ["Daihinmin", "大貧民"],
};

export function titleName(title: Title = Title.UNSPECIFIED): string {
  return tr(...TITLES[title]);
}

export function placeName(place: number): string {
  return tr(`${place + 1}${["st", "nd", "rd"][place] ?? "th"}`, `${place + 1}位`);
}

export function lastDealEnded(events: Event[]) {
  return events.map((event) => part(event).kind).findLast((kind) => kind.case === "dealEnded")
    ?.value;
}
