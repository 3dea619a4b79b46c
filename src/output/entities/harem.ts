import type { Range } from "../../base/range.js";
import { linksBySource } from "../../entities/entities.js";
import { type TokenDocument, textOf } from "../../entities/excerpt.js";
import { Class, hasLabel, type Mention } from "../../entities/mention.js";
import type { Link } from "../../entities/relations/link.js";
import { tempoAttributes } from "../../entities/times/harem.js";

const ESCAPES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\r": "&#13;",
};
/** XML 1.0 has no way to write these. */
const FORBIDDEN = /[^\t\n\r\x20-\ufffd]/g;

const escapeText = (text: string): string => text.replace(/[&<>\r]/g, (sign) => ESCAPES[sign]).replace(FORBIDDEN, " ");
const attribute = (name: string, value: string): string =>
  /^\|*$/.test(value) ? "" : ` ${name}="${escapeText(value).replaceAll('"', ESCAPES['"'])}"`;

/** A stretch of text that is written as `markup`. */
type Piece = Range & { readonly markup: string };

function withPieces(text: string, { start, end }: Range, pieces: readonly Piece[]): string {
  let xml = "";
  let at = start;
  for (const piece of pieces) {
    xml += escapeText(text.slice(at, piece.start)) + piece.markup;
    at = piece.end;
  }
  return xml + escapeText(text.slice(at, end));
}

const tag = (at: number, markup: string): Piece => ({ start: at, end: at, markup });

/** Writes one `<DOC>`, whose character data is the document's text. It takes the parts in order. */
export class HaremWriter {
  /** The number in the id of each mention. One that several readings share is written in each, and relations use the last. */
  readonly #numbers = new WeakMap<Mention, number>();
  #count = 0;

  write(part: TokenDocument, mentions: readonly Mention[], links: readonly Link[] = []): string {
    const { text, starts, ends, paragraphs = [] } = part;
    const id = part.id ?? part.file;
    const prefix = id.replace(/[\s*|]+/g, "_");
    const rangeOf = ({ start, end }: Mention): Range => ({ start: starts[start], end: ends[end - 1] });
    // A bar in the text would be taken for the end of a reading.
    const readingsOf = (mention: Mention): readonly (readonly Mention[])[] =>
      mention.readings === undefined || textOf(part, mention).includes("|")
        ? [[mention]]
        : [[mention], ...mention.readings];
    const numbers = this.#numbers;
    let number = this.#count;
    for (const mention of mentions.flatMap(readingsOf).flat()) numbers.set(mention, ++this.#count);
    const bySource = linksBySource(links.filter(({ target }) => numbers.has(target)));

    const element = (mention: Mention): Piece => {
      const { start, end } = rangeOf(mention);
      const levels = mention.labels.map((label) => label.split("/"));
      const relations = (numbers.get(mention) === ++number && bySource.get(mention)) || [];
      const attributes = [
        attribute("ID", `${prefix}-${number}`),
        ...["CATEG", "TIPO", "SUBTIPO"].map((name, level) =>
          attribute(name, levels.map((label) => label[level]).join("|")),
        ),
        ...Object.entries(mention.time ? tempoAttributes(mention.time, hasLabel(mention, Class.Hour)) : {}).map(
          ([name, value]) => ` ${name}="${value}"`,
        ),
        attribute("COREL", relations.map(({ target }) => `${prefix}-${numbers.get(target)}`).join(" ")),
        attribute("TIPOREL", relations.map(({ type }) => type).join(" ")),
      ];
      return { start, end, markup: `<EM${attributes.join("")}>${escapeText(text.slice(start, end))}</EM>` };
    };
    const elements = mentions.map((mention): Piece => {
      const range = rangeOf(mention);
      const readings = readingsOf(mention).map((reading) => withPieces(text, range, reading.map(element)));
      return { ...range, markup: readings.length === 1 ? readings[0] : `<ALT>${readings.join("|")}</ALT>` };
    });
    const pieces = [...paragraphs.flatMap(({ start, end }) => [tag(start, "<P>"), tag(end, "</P>")]), ...elements];
    const body = withPieces(
      text,
      { start: 0, end: text.length },
      pieces.sort((a, b) => a.start - b.start),
    );
    return `${part.opens ? `<DOC${attribute("DOCID", id)}>` : ""}${body}${part.closes ? "</DOC>\n" : ""}`;
  }
}

export const HAREM_HEADER = '<?xml version="1.0" encoding="UTF-8"?>\n<colHAREM>\n';
export const HAREM_FOOTER = "</colHAREM>\n";
