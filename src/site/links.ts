/** Turns a path within the campaign's folder into a link from the page being built. Every link is relative. */
export type Link = (href: string) => string;

/** Give it `Astro.params`. */
export function linkFrom({ page = "" }: Readonly<Record<string, string | undefined>>): Link {
  const up = "../".repeat(page.split("/").length - 1);
  return (href) => (href.startsWith("#") ? href : up + href);
}

/** From the root of the site. */
export function campaignLink(slug: string, path: string): string {
  return `${encodeURIComponent(slug)}/${path}`;
}

/** The Astro route of a page, given its path from the root of the site. */
export function routeOf(path: string): string {
  return `/${path.replace(/\.html$/, "").replace(/^([^/]+\/)?index$/, "$1")}`;
}
