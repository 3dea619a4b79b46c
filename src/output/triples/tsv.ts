import { type Literal, literal, type Output } from "../../base/output.js";
import { withoutControls } from "../../base/wording.js";
import type { Statement } from "../../discourse/statement.js";
import { writeArg1, writeArg2, writeRel, writeSource } from "../../discourse/wording.js";
import type { Sentence, Stretch } from "../../input/conll/sentence.js";
import type { Findings } from "../../openie/findings.js";
import { STATUSES, STRUCTURES } from "../../openie/triple/triple.js";
import { blankControls } from "../controls.js";
import { columnsOf } from "./columns.js";
import type { Format, FormatOptions } from "./format.js";

const TAB = 0x09;
const LINE_FEED = 0x0a;
const BREAKS_A_ROW = Uint8Array.from({ length: 256 }, (_, byte) => Number(byte === TAB || byte === 0x0d));

const betweenTabs = (name: string): Literal => literal(`\t${name}\t`);
const STATUS_CELLS = STATUSES.map(betweenTabs);
const STRUCTURE_CELLS = STRUCTURES.map(betweenTabs);

function writeComment(out: Output, { table }: Sentence, { start, end }: Stretch): void {
  const from = out.length;
  out.copy(table.view, start, end);
  if (out.hasAny(from, BREAKS_A_ROW)) out.text(withoutControls(out.takeText(from)));
}

function writeSlots(out: Output, findings: Findings, fact: Statement): void {
  out.byte(TAB);
  writeArg1(out, findings, fact);
  out.byte(TAB);
  writeRel(out, findings, fact);
  out.byte(TAB);
  writeArg2(out, findings, fact);
}

/** Cells are never quoted: none can hold a tab or a line break. */
export function tsvFormat(options: FormatOptions): Format {
  const { names, further } = columnsOf(options);
  let file = "";
  let fileCell = literal("");
  return {
    header: `${names.join("\t")}\n`,
    extension: "tsv",
    showsSentenceId: true,
    showsDocumentId: options.hasIds === true,
    showsEverySentence: false,
    finish: blankControls,
    write(out, findings) {
      const { sentence, facts } = findings;
      const { idComment } = sentence;
      if (file !== findings.file) {
        file = findings.file;
        fileCell = literal(`\t${withoutControls(file)}`);
      }
      for (const fact of facts) {
        if (idComment.start < idComment.end) writeComment(out, sentence, idComment);
        else out.integer(sentence.number);
        writeSlots(out, findings, fact);
        out.put(STATUS_CELLS[fact.status]);
        writeSource(out, findings, fact);
        out.put(STRUCTURE_CELLS[fact.structure]);
        out.fraction(fact.confidence);
        out.put(fileCell);
        if (further) out.text(`\t${further(fact, findings).map(withoutControls).join("\t")}`);
        out.byte(LINE_FEED);
      }
    },
  };
}

/** What the CaRB scorer reads: sentence, confidence, relation and each argument. */
export function carbFormat(): Format {
  return {
    header: "",
    extension: "tsv",
    showsSentenceId: false,
    showsDocumentId: false,
    showsEverySentence: false,
    finish: blankControls,
    write(out, findings) {
      const { sentence, surface, facts } = findings;
      const { textComment } = sentence;
      const start = out.length;
      if (textComment.start < textComment.end) writeComment(out, sentence, textComment);
      else out.copy(surface.view, surface.start, surface.end);
      const end = out.length;
      for (const fact of facts) {
        if (fact !== facts[0]) out.repeat(start, end);
        out.byte(TAB);
        out.fraction(fact.confidence);
        out.byte(TAB);
        writeRel(out, findings, fact);
        out.byte(TAB);
        writeArg1(out, findings, fact);
        out.byte(TAB);
        writeArg2(out, findings, fact, TAB);
        out.byte(LINE_FEED);
      }
    },
  };
}

const SENTID = literal("SENTID_");

/** What `linguakit rel` prints: the sentence's number, and the three slots. */
export function linguakitFormat(): Format {
  return {
    header: "",
    extension: "tsv",
    showsSentenceId: false,
    showsSentenceNumber: true,
    showsDocumentId: false,
    showsEverySentence: false,
    finish: blankControls,
    write(out, findings) {
      for (const fact of findings.facts) {
        out.put(SENTID);
        out.integer(findings.sentence.number);
        writeSlots(out, findings, fact);
        out.byte(LINE_FEED);
      }
    },
  };
}
