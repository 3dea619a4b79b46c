export type Attributes = Readonly<Record<string, string | undefined>>;

const names = (list: string): Set<string> => new Set(list.split(" "));

/** Elements that end a sentence where they open and where they close. */
export const BLOCKS = names(
  "address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption figure " +
    "footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section summary table tbody td " +
    "tfoot th thead tr ul button select textarea",
);

export const CODE = names("code kbd samp tt");

/** Elements that are not shown, hold no prose, or are struck out. */
const UNREAD = names(
  "script style template noscript noframes title pre xmp nav menu button select datalist textarea svg math canvas " +
    "iframe object audio video map rt rp del s strike",
);
const NAVIGATION_ROLES = names("navigation menu menubar toolbar search doc-noteref doc-backlink doc-toc");
const NAVIGATION_NAME =
  /(?:^|\s)(?:(?:main|site|top)[-_]?)?(?:nav|navbar|navbox|navigation|menu|breadcrumbs?|toc|mw-editsection)(?:\s|$)/i;
const NAMED_AS_NAVIGATION = names("div ul ol span table");
const HIDING_STYLE = /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;

/** Whether all that an element holds is left out. */
export function isUnread(name: string, { hidden, role, style, id, class: classes, open }: Attributes): boolean {
  if (UNREAD.has(name) || hidden !== undefined || (name === "dialog" && open === undefined)) return true;
  if (role !== undefined && NAVIGATION_ROLES.has(role.toLowerCase())) return true;
  if (style !== undefined && HIDING_STYLE.test(style)) return true;
  return (id ?? classes) !== undefined && NAMED_AS_NAVIGATION.has(name) && NAVIGATION_NAME.test(`${id} ${classes}`);
}

const DATE_NAME =
  /^(?:article:published_time|date|datepublished|pubdate|dc(?:terms)?\.(?:date|issued|created)|citation_publication_date)$/i;

/** The date of publication, if this element gives it. */
export function dateIn(name: string, attributes: Attributes): string | undefined {
  const key = attributes.property ?? attributes.name ?? attributes.itemprop ?? "";
  return name === "meta" && DATE_NAME.test(key) ? attributes.content : undefined;
}
