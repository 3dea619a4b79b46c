// Messages name options by their flags. The page has controls in their place, and none for some.

/** How advice about a flag reads on the page. The first that fits is used. */
const CONTROLS: readonly (readonly [flag: string, words: string])[] = [
  ["pass (?:(?:the )?raw text with )?--text(?!-)", "set “Read as” to text, under Options"],
  ["[Pp]ass --from (\\w+)", "set “Read as” to $1, under Options,"],
  ["--from \\w+", "“Read as”, under Options,"],
  ["--text-field", "“Text field”, under Options"],
  ["--id-field", "“Id field”, under Options"],
  ["--date-field", "“Date field”, under Options"],
  ["--date(?: [\\dYMD-]+)?", "“Date of the text”, under Options"],
  ["pass --lang(?: (?:pt|en|es|gl)\\b)?", "choose a “Language”, under Options"],
  ["--lang", "“Language”, under Options"],
  ["--lines", "“One sentence a line”"],
  ["--implicit-subjects", "“Supply dropped subjects”"],
  ["--intransitives", "“Keep verbs with only a subject”"],
];

/** Text in straight quotes is the user's own. */
const QUOTED = /("[^"]*")/;
const hasFlag = (text: string): boolean =>
  text.split(QUOTED).some((part, i) => i % 2 === 0 && /(?:^| )--[a-z]/.test(part));

const withControls = (text: string): string =>
  CONTROLS.reduce((worded, [flag, words]) => worded.replace(new RegExp(flag, "g"), words), text);

/** A sentence less its clauses that advise a flag. Nothing, if it opens with one. */
function withoutFlags(sentence: string): string[] {
  if (!hasFlag(sentence)) return [sentence];
  const clauses = sentence.replace(/\.$/, "").split(/(?=; |, or )/);
  return hasFlag(clauses[0]) ? [] : [`${clauses.filter((clause) => !hasFlag(clause)).join("")}.`];
}

export function inPageWords(message: string): string {
  const worded = message.split(QUOTED).map((part, i) => (i % 2 === 0 ? withControls(part) : part));
  const [cause, ...advice] = worded.join("").split(/(?<=\.) (?=[A-Z-])/);
  return [withoutFlags(cause)[0] ?? cause, ...advice.flatMap(withoutFlags)].join(" ");
}
