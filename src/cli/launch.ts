#!/usr/bin/env node
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { commandScript } from "./bytecode.ts";

const lib = dirname(fileURLToPath(import.meta.url));
commandScript(lib).runInThisContext()(createRequire(import.meta.url), import.meta.url);
