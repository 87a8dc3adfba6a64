import { fromJson, type GameRecord, GameRecordSchema, toJson } from "@cardrules/client";
import { referee } from "../referee/client.ts";
import { explain, mayPass, Unusable } from "../referee/failures.ts";

/** In base64, this much fits in a request to Replay. */
const LARGEST_FILE = 780_000;

export function download(record: GameRecord): void {
  const text = `${JSON.stringify(toJson(GameRecordSchema, record), null, 2)}\n`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${record.game}-${record.seed ?? "record"}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The referee reads the bytes, so the table opens the records that `cardrules verify` opens. */
export async function readRecord(file: File): Promise<GameRecord> {
  const unusable = (cause: string) =>
    new Unusable(
      `${file.name} is not a game record: ${cause}`,
      `${file.name}は棋譜として読めません：${cause}`,
    );
  if (file.size > LARGEST_FILE) throw unusable(`> ${LARGEST_FILE / 1000} kB`);
  const recordFile = new Uint8Array(await file.arrayBuffer());
  try {
    const { recordJson = "" } = await referee.replay({ recordFile, moveCount: 0 });
    return fromJson(GameRecordSchema, JSON.parse(recordJson));
  } catch (error) {
    throw mayPass(error) ? error : unusable(explain(error).replace(/^recordFile: [^:]*: /, ""));
  }
}
