import type { TextFormat } from "./formats.js";

const BY_LIBREOFFICE = "Convert it with: soffice --headless --convert-to";

/** Kinds of file by a pattern for their first bytes, read as Latin-1. The first that matches names the file. */
const BINARIES: readonly (readonly [pattern: string, description: string])[] = [
  ["^\\s*%PDF-\\d", "a PDF file. Convert it with: pdftotext FILE.pdf"],
  ["^PK\x03\x04[^]*opendocument\\.text", "an OpenDocument text. Convert it with: pandoc FILE.odt -o FILE.md"],
  ["^PK\x03\x04[^]*opendocument\\.spreadsheet", `an OpenDocument spreadsheet. ${BY_LIBREOFFICE} csv FILE.ods`],
  ["^PK\x03\x04[^]*application/epub", "an EPUB book. Convert it with: pandoc FILE.epub -o FILE.md"],
  ["^PK\x03\x04[^]*word/[\\w/]+\\.xml", "a Word document. Convert it with: pandoc FILE.docx -o FILE.md"],
  ["^PK\x03\x04[^]*xl/[\\w/]+\\.xml", `an Excel workbook. ${BY_LIBREOFFICE} csv FILE.xlsx`],
  ["^PK\x03\x04[^]*ppt/[\\w/]+\\.xml", `a PowerPoint file. ${BY_LIBREOFFICE} pdf FILE.pptx, and then pdftotext`],
  ["^PK\x03\x04", "a ZIP archive. Unpack it with: unzip FILE.zip"],
  ["^\xd0\xcf\x11\xe0", `an old Word or Excel file. ${BY_LIBREOFFICE} txt FILE.doc (or csv FILE.xls)`],
  ["^\\{\\\\rtf", "an RTF document. Convert it with: pandoc FILE.rtf -o FILE.md"],
  ["^%!PS", "a PostScript file. Convert it with: ps2ascii FILE.ps FILE.txt"],
  ["^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\\*\0|MM\0\\*)", "a picture. Read its text with: tesseract FILE out"],
  ["^PAR1[\0-\x1f]", "a Parquet table. Convert it with: duckdb -c \"COPY (FROM 'FILE.parquet') TO 'FILE.jsonl'\""],
  ["^SQLite format 3\0", "an SQLite database. Export it with: sqlite3 -json FILE 'SELECT id, text FROM TABLE'"],
  ["^\x1f\x8b", "compressed with gzip. Give it a name that ends in .gz, or unpack it with: gunzip"],
  ["^BZh\\d1AY", "compressed with bzip2. Unpack it with: bunzip2 FILE"],
  ["^\xfd7zXZ", "compressed with xz. Unpack it with: unxz FILE"],
  ["^\\(\xb5/\xfd", "compressed with Zstandard. Unpack it with: unzstd FILE"],
  ["^7z\xbc\xaf", "a 7-Zip archive. Unpack it with: 7z x FILE"],
  ["^[^]{257}ustar[ \0]", "a tar archive. Unpack it with: tar xf FILE"],
  // Text in UTF-16 has zero bytes too, but never three together.
  ["^(?!\xff\xfe|\0\0\xfe\xff)[^]{0,1024}?\0\0\0", "a binary file, not text"],
];

/** What a file that is not text is, and how to convert it, as a sentence. `bytes` are its first, after any gunzip. */
export function describeBinary(bytes: Uint8Array): string | undefined {
  const opening = bytes.subarray(0, 1024);
  if (!opening.some((byte) => byte < 9) && !/^\s*(?:%PDF|%!PS|\{\\rtf|BZh)/.test(latin1(opening.subarray(0, 16))))
    return undefined;
  const start = latin1(bytes.subarray(0, 1 << 15));
  const found = BINARIES.find(([pattern]) => new RegExp(pattern).test(start));
  return found && `This is ${found[1]}${found[1].includes(":") ? "" : "."}`;
}

const latin1 = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

const HTML =
  /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[\s\S]{0,2000}?-->\s*){0,9}<(?:!doctype html|(?:html|head|body|meta|div|p|h[1-6]|article|section|main|table|ul)[\s>])/i;
const JSON_RECORD = /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/;
const HEADER =
  /^(?=[^\n]*[,;\t])(?:"?[^,;\t\n".]{0,40}"?[,;\t])*"?text"?(?:[,;\t]"?[^\s,;".][^,;\t\n".]{0,40}"?)*\r?\n/i;

/** The format of a text that is plainly HTML, JSON or a table with a column of text, by its start. */
export function guessFormat(start: string): TextFormat | undefined {
  const opening = start.slice(0, 4096);
  if (HTML.test(opening)) return "html";
  if (JSON_RECORD.test(opening)) return "jsonl";
  return HEADER.test(opening) ? "csv" : undefined;
}
