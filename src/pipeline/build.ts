import { join } from "node:path";
import { choice } from "../campaign/fields.ts";
import { loadKind } from "../kinds/registry.ts";
import { readFlag } from "./flags.ts";
import { OUTPUTS } from "./output/layout.ts";
import { fillFolder } from "./output/output-folder.ts";
import type { OnProgress } from "./progress.ts";
import { plansFrom } from "./sources.ts";

export interface BuildOptions {
  /** Campaign files, or folders of them. */
  readonly files?: readonly string[];
  /** Builds a campaign of this kind with no file. */
  readonly kind?: string;
  /** Replaces the seed of every file. With `kind` and no seed, one is chosen. */
  readonly seed?: string;
  /** The output folder: `dist` if left out. */
  readonly out?: string;
  readonly paper?: "a4" | "letter";
  /** `data` writes just the JSON, and `pdf` the JSON and PDFs. */
  readonly only?: "data" | "pdf";
  /** A folder of templates that replace ours. */
  readonly templates?: string;
  readonly withoutSealed?: boolean;
  readonly onProgress?: OnProgress;
}

export interface BuiltCampaign {
  readonly kind: string;
  readonly title: string;
  readonly seed: string;
  readonly folder: string;
}

export interface Built {
  readonly out: string;
  readonly campaigns: readonly BuiltCampaign[];
  readonly warnings: readonly string[];
}

const ONLY = choice({ title: "Output", description: "What to build." }, ["data", "pdf"], { data: ["json"] });

export async function build(options: BuildOptions): Promise<Built> {
  const { out = "dist", withoutSealed = false, onProgress } = options;
  const only = readFlag("--only", ONLY, options.only);
  const outputs = OUTPUTS.slice(0, OUTPUTS.indexOf(only ?? "site") + 1);
  const plans = await plansFrom(options);
  const campaigns: BuiltCampaign[] = [];
  await fillFolder(
    out,
    { slugs: plans.map((plan) => plan.slug), outputs, withSealed: !withoutSealed },
    async (write) => {
      for (const plan of plans) {
        const campaign = (await loadKind(plan.kind)).setUp(plan);
        write(`${plan.slug}/campaign.json`, JSON.stringify(campaign.json(), null, 2));
        if (!withoutSealed) write(`${plan.slug}/sealed/secrets.json`, JSON.stringify(campaign.secrets(), null, 2));
        const { kind, title, seed, slug } = campaign.settings;
        campaigns.push({ kind, title, seed, folder: join(out, slug) });
      }
    },
    () => onProgress?.({ task: `Waiting for another build of ${out}` }),
  );
  return { out, campaigns, warnings: [] };
}
