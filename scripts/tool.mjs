// Runs a tool written in TypeScript: node scripts/tool.mjs FILE.ts [arguments]
import "./ready.mjs";
import { run } from "./run.mjs";

const { bundleTool } = await import("./bundles.mjs");
const [file, ...rest] = process.argv.slice(2);
run(process.execPath, [await bundleTool(file), ...rest]);
