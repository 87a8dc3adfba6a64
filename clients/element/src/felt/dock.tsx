import type { TableProps } from "../table.ts";
import { Guarded } from "../widgets/guarded.tsx";
import { tr } from "../words.ts";
import { Actions, Tray } from "./actions.tsx";
import { Hand } from "./hand.tsx";
import { Message } from "./message.tsx";
import { Standings } from "./result.tsx";

/** The near edge of the table. No tap changes its height, so nothing slides under a finger. */
export function Dock({ table }: TableProps) {
  const { moment, sight } = table;
  return (
    <div class="dock">
      <Message table={table} />
      {moment === "playing" && (
        <>
          <Tray table={table} />
          <Hand table={table} />
        </>
      )}
      {moment === "over" && (
        <Standings facts={sight.facts} name={table.name} unit={table.board.unit} />
      )}
      <slot name="dock">
        {moment === "playing" && <Actions table={table} />}
        {moment === "resting" && (
          <div class="interlude">
            <Guarded onPress={() => table.dismiss()}>{tr("Next deal", "次のラウンドへ")}</Guarded>
          </div>
        )}
      </slot>
      {moment === "over" && <slot name="end" />}
    </div>
  );
}
