import { fromJson, GameInfoSchema, type JsonValue } from "@cardrules/client";
import { render } from "preact";
import { Connection } from "./connection.ts";
import { Door } from "./door.tsx";
import { Room } from "./room.tsx";
import { language, switchLanguage, tr } from "./words.ts";

const listing: JsonValue[] = await (await fetch("games")).json();
const games = listing.map((game) => fromJson(GameInfoSchema, game));
const connection = new Connection(draw);

function draw(): void {
  const { room } = connection;
  const game = games.find(({ id }) => id === room?.settings.game);
  const speakOther = () => {
    switchLanguage();
    connection.problem = "";
    connection.open();
  };
  const languages = (
    <button type="button" lang={tr("ja", "en")} onClick={speakOther}>
      {tr("日本語", "English")}
    </button>
  );
  document.documentElement.lang = language;
  document.title = (connection.table?.turn ? "● " : "") + tr("Card room", "カードルーム");
  render(
    room && game ? (
      <Room connection={connection} room={room} game={game} languages={languages} />
    ) : (
      <Door connection={connection} games={games} languages={languages} />
    ),
    document.body,
  );
}

addEventListener("hashchange", () => connection.open());
connection.open();
