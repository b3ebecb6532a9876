import type { Column } from "../../print/blocks.ts";

export function centred(header: Column["header"], share?: number): Column {
  return { header, share, align: "centre" };
}
