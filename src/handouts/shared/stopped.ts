import type { Block } from "../../print/blocks.ts";
import { mm } from "../../print/paper.ts";

/** A line for each sitting, so that nothing needs rubbing out. */
export function whereIStopped(fields: readonly string[], sittings = 4): Block {
  const columns = [...fields.map((header) => ({ header, share: 1 })), { header: "What happens next", share: 2.5 }];
  const rows = Array.from({ length: sittings }, () => []);
  return {
    type: "keep",
    blocks: [
      { type: "heading", text: "Where I stopped" },
      { type: "table", rules: "grid", rowHeight: mm(7), columns, rows },
    ],
  };
}
