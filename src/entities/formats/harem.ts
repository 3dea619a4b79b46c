import type { Entity, HaremDocument } from "../../input/harem/document.js";
import type { Document } from "../entities.js";
import { linksBySource } from "../entities.js";
import type { Mention, Span } from "../mention.js";
import type { Link } from "../relations/relations.js";
import { tokenise } from "./text.js";

/** A `<DOC>` without its markup. Within a `<P>`, line breaks are only the layout of the XML. */
export function documentOfHarem({ id, text, paragraphs }: HaremDocument): Document {
  if (paragraphs.length === 0) return { ...tokenise(text), id, offset: 0 };
  const edges = [0, ...paragraphs.flatMap(({ start, end }) => [start, end]), text.length];
  const blocks = edges.slice(1).map((end, i) => ({ start: edges[i], end }));
  return { ...tokenise(text.replace(/[\r\n]/g, " "), blocks), text, id, offset: 0, paragraphs };
}

/** What the engines found, in the model that the scorer reads. */
export function haremOf(document: Document, mentions: readonly Mention[], links: readonly Link[] = []): HaremDocument {
  const { text, starts, ends, paragraphs = [] } = document;
  const id = document.id ?? "-";
  const prefix = id.replace(/[\s*|]+/g, "_");
  const written = mentions.flatMap((mention) => [mention, ...(mention.readings?.flat() ?? [])]);
  // A mention that several readings share is written in each, under a new number; relations use the last.
  const numbers = new Map(written.map((mention, i) => [mention, i + 1]));
  const bySource = linksBySource(links);
  let number = 0;
  const entity = (mention: Mention): Entity => ({
    id: `${prefix}-${++number}`,
    start: starts[mention.start],
    end: ends[mention.end - 1],
    labels: mention.labels.map((label) => {
      const [category, type, subtype] = label.split("/");
      return { category, type, subtype };
    }),
    relations: (numbers.get(mention) === number ? (bySource.get(mention) ?? []) : []).map(({ type, target }) => ({
      type,
      target: `${prefix}-${numbers.get(target)}`,
    })),
  });
  const entities: Entity[] = [];
  const alternatives: HaremDocument["alternatives"][number][] = [];
  for (const mention of mentions) {
    const whole = entity(mention);
    if (mention.readings === undefined) entities.push(whole);
    else {
      const readings = [[whole], ...mention.readings.map((reading) => reading.map(entity))];
      alternatives.push({ start: whole.start, end: whole.end, readings });
    }
  }
  return { id, text, entities, alternatives, omitted: [], paragraphs };
}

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

function writeEntity(text: string, { id, start, end, labels, relations }: Entity): string {
  const attributes = [
    attribute("ID", id),
    attribute("CATEG", labels.map(({ category }) => category).join("|")),
    attribute("TIPO", labels.map(({ type }) => type).join("|")),
    attribute("SUBTIPO", labels.map(({ subtype }) => subtype).join("|")),
    attribute("COREL", relations.map(({ target }) => target).join(" ")),
    attribute("TIPOREL", relations.map(({ type }) => type).join(" ")),
  ];
  return `<EM${attributes.join("")}>${escapeText(text.slice(start, end))}</EM>`;
}

/** A stretch of text that is written as `markup`. */
type Piece = Span & { readonly markup: string };

function withPieces(text: string, { start, end }: Span, pieces: readonly Piece[]): string {
  let xml = "";
  let at = start;
  for (const piece of pieces) {
    xml += escapeText(text.slice(at, piece.start)) + piece.markup;
    at = piece.end;
  }
  return xml + escapeText(text.slice(at, end));
}

/** One `<DOC>`, whose character data is the document's text. */
export function writeHarem({ id, text, entities, alternatives, paragraphs }: HaremDocument): string {
  const piece = (entity: Entity): Piece => ({
    start: entity.start,
    end: entity.end,
    markup: writeEntity(text, entity),
  });
  const tag = (at: number, markup: string): Piece => ({ start: at, end: at, markup });
  const pieces = [
    ...paragraphs.flatMap(({ start, end }) => [tag(start, "<P>"), tag(end, "</P>")]),
    ...entities.map(piece),
    ...alternatives.map((span): Piece => {
      // A bar in the text would be taken for the end of a reading.
      if (text.slice(span.start, span.end).includes("|")) return piece(span.readings[0][0]);
      const readings = span.readings.map((reading) => withPieces(text, span, reading.map(piece)));
      return { start: span.start, end: span.end, markup: `<ALT>${readings.join("|")}</ALT>` };
    }),
  ].sort((a, b) => a.start - b.start);
  return `<DOC${attribute("DOCID", id)}>${withPieces(text, { start: 0, end: text.length }, pieces)}</DOC>\n`;
}

export const HAREM_HEADER = '<?xml version="1.0" encoding="UTF-8"?>\n<colHAREM>\n';
export const HAREM_FOOTER = "</colHAREM>\n";
