import { statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { choice } from "../campaign/fields.ts";
import { refusal } from "../campaign/problems.ts";
import { loadKind } from "../kinds/registry.ts";
import { dataFiles } from "../publish/data-files.ts";
import { leavesOldOutput, otherSealedFolders } from "./earlier-builds.ts";
import { readFlag } from "./flags.ts";
import { OUTPUTS } from "./output/layout.ts";
import { fillFolder, type Scope, type Write } from "./output/output-folder.ts";
import type { OnProgress } from "./progress.ts";
import { plansFrom, type Source } from "./sources.ts";
import { ABSENT, unless } from "./system-error.ts";
import { asInputError, printingCheck, workshops } from "./workshops.ts";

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

interface Job extends Scope {
  readonly out: string;
  readonly plans: readonly Source[];
  readonly templates: string | undefined;
  readonly onProgress: OnProgress;
  readonly campaigns: BuiltCampaign[];
  readonly warnings: string[];
}

/** One campaign at a time, each written before the next is set up, so that memory stays flat. */
async function makeFiles(job: Job, write: Write): Promise<void> {
  const { out, plans, outputs, withSealed, onProgress } = job;
  const workshopFor = workshops(job.templates);

  async function makeCampaign(plan: Source): Promise<void> {
    const campaign = (await loadKind(plan.kind)).setUp(plan);
    const { kind, title, seed, slug } = campaign.settings;
    const folder = join(out, slug);
    const data = dataFiles(campaign, withSealed);
    for (const { path, bytes } of data) write(`${slug}/${path}`, bytes);
    job.campaigns.push({ kind, title, seed, folder });
    if (leavesOldOutput(folder, data, outputs)) {
      job.warnings.push(
        `The campaign has changed, and ${folder} still holds sheets or pages of the old one. Build it without --only to replace them.`,
      );
    }
    if (!outputs.includes("pdf")) return;
    const { publish } = await import("../publish/publication.ts");
    const publication = await publish(campaign, await workshopFor(plan.font), { withSealed });
    for (const { path, bytes } of publication.files) write(`${slug}/${path}`, bytes);
  }

  for (const [index, plan] of plans.entries()) {
    onProgress({ task: `Making ${plan.slug}`, done: index + 1, total: plans.length });
    await makeCampaign(plan).catch((error: unknown) => Promise.reject(asInputError(error, plan.file)));
    // Lets a Ctrl-C be heard between campaigns.
    await nextTurn();
  }
}

function unsealedWarnings({ out, plans }: Job): string[] {
  return [
    ...plans
      .filter(({ secretSeed }) => secretSeed === undefined)
      .map(
        ({ slug }) =>
          `${slug} has no secretSeed, so anyone can make its secrets again from the public seed. Add a secretSeed to its campaign file.`,
      ),
    ...otherSealedFolders(out, plans).map(
      (folder) => `${folder} holds the secrets of an earlier build. Delete it before you share ${out}.`,
    ),
  ];
}

/** Builds campaigns into a folder: all of them, or on any failure none. Bad input is an `InputError`. */
export async function build(options: BuildOptions): Promise<Built> {
  const { out = "dist", templates, withoutSealed = false, onProgress = () => {} } = options;
  const only = readFlag("--only", ONLY, options.only);
  const outputs = OUTPUTS.slice(0, OUTPUTS.indexOf(only ?? "pdf") + 1);
  const plans = await plansFrom(options, outputs.includes("pdf") ? printingCheck() : undefined);
  if (out === "" || unless(ABSENT, () => statSync(out))?.isDirectory() === false) {
    throw refusal(`--out: "${out}" is not a folder.`, "Name a folder. It is made if it does not exist.");
  }

  const slugs = plans.map(({ slug }) => slug);
  const job: Job = {
    out,
    plans,
    slugs,
    outputs,
    withSealed: !withoutSealed,
    templates,
    onProgress,
    campaigns: [],
    warnings: [],
  };
  const onWait = (): void => onProgress({ task: `Waiting for another build of ${out} to finish` });
  const kept = await fillFolder(out, job, (write) => makeFiles(job, write), onWait);
  const warnings = [
    ...job.warnings,
    ...kept.map(
      (path) => `${join(out, path)} is no longer part of the build, but was kept because it has been changed.`,
    ),
    ...(withoutSealed ? unsealedWarnings(job) : []),
  ];
  return { out, campaigns: job.campaigns, warnings };
}
