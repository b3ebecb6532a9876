import RULINGS from "../../../../content/rulings/judea.json" with { type: "json" };
import type { RichText } from "../../../print/blocks.ts";
import { QUICK_RESULT_CREDIT, QUICK_RESULT_RULINGS } from "../../battle/quick-result.ts";
import type { Kit } from "../../kit.ts";
import type { Press } from "../../press.ts";
import { rulingsFrom } from "../../shared/rulings.ts";

export function kitWording(press: Press): Pick<Kit, "needs" | "start" | "rulings" | "credits"> {
  const items = (passage: string): RichText[] =>
    press.prose(`judea/start#${passage}`).flatMap((block) => (block.type === "list" ? block.items : []));
  return {
    needs: items("needs"),
    start: items("start"),
    rulings: [...rulingsFrom(RULINGS), ...QUICK_RESULT_RULINGS],
    credits: [...items("credits"), QUICK_RESULT_CREDIT],
  };
}
