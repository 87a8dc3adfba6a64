import { fromJson, type GameRecord, GameRecordSchema, toJson } from "@cardrules/client";
import { Unusable } from "../referee/failures.ts";

const LARGEST_FILE = 4_000_000;
const ENCODINGS_BY_MARK: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

export function download(record: GameRecord): void {
  const text = `${JSON.stringify(toJson(GameRecordSchema, record), null, 2)}\n`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${record.game}-${record.seed ?? "record"}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function readRecord(file: File): Promise<GameRecord> {
  const unusable = (cause: string) =>
    new Unusable(
      `${file.name} is not a game record: ${cause}`,
      `${file.name}は棋譜として読めません：${cause}`,
    );
  if (file.size > LARGEST_FILE) throw unusable(`> ${LARGEST_FILE / 1e6} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder(ENCODINGS_BY_MARK[bytes.slice(0, 2).join()]).decode(bytes);
  try {
    return fromJson(GameRecordSchema, JSON.parse(text));
  } catch (error) {
    throw unusable((error as Error).message);
  }
}
