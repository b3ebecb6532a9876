// The command line, straight from a checkout: npm run press -- build --kind judea
import "./ready.mjs";

await import("../lib/cli.js");
