import { type Literal, literal, type Output } from "../../base/output.js";
import type { Sentence, Stretch } from "../../input/conll/sentence.js";
import { ENTITY_COLUMNS, entityCells } from "../../openie/entities/argument.js";
import type { Findings } from "../../openie/findings.js";
import { writeArguments, writePhrase } from "../../openie/slot.js";
import { type Fact, STATUSES, STRUCTURES } from "../../openie/triple/triple.js";
import { type Format, type FormatOptions, ruleIds } from "./format.js";

const TAB = 0x09;
const LINE_FEED = 0x0a;
const BREAKS_A_ROW = Uint8Array.from({ length: 256 }, (_, byte) => Number(byte === TAB || byte === 0x0d));

const COLUMNS: readonly string[] = [
  "sent_id",
  "arg1",
  "rel",
  "arg2",
  "status",
  "source",
  "structure",
  "confidence",
  "file",
];

export function columnsOf({ explain, implicitSubjects, entities }: FormatOptions): string[] {
  return [
    ...COLUMNS,
    ...(implicitSubjects ? ["implicit"] : []),
    ...(entities ? ENTITY_COLUMNS : []),
    ...(explain ? ["rules"] : []),
  ];
}

const betweenTabs = (name: string): Literal => literal(`\t${name}\t`);
const STATUS_CELLS = STATUSES.map(betweenTabs);
const STRUCTURE_CELLS = STRUCTURES.map(betweenTabs);

const inOneCell = (text: string): string => text.replace(/[\t\r\n]/g, " ");

function writeComment(out: Output, { table }: Sentence, { start, end }: Stretch): void {
  const from = out.length;
  out.copy(table.view, start, end);
  if (out.hasAny(from, BREAKS_A_ROW)) out.text(inOneCell(out.takeText(from)));
}

function writeSlots(out: Output, findings: Findings, fact: Fact): void {
  out.byte(TAB);
  writePhrase(out, findings, fact.arg1);
  out.byte(TAB);
  writePhrase(out, findings, fact.rel);
  out.byte(TAB);
  writeArguments(out, findings, fact);
}

/** Cells are never quoted: none can hold a tab or a line break. */
export function tsvFormat(options: FormatOptions): Format {
  const { explain, implicitSubjects, entities } = options;
  let file = "";
  let fileCell = literal("");
  return {
    header: `${columnsOf(options).join("\t")}\n`,
    extension: "tsv",
    showsSentenceId: true,
    showsDocumentId: false,
    showsEverySentence: false,
    write(out, findings) {
      const { sentence, facts } = findings;
      const { idComment } = sentence;
      if (file !== findings.file) {
        file = findings.file;
        fileCell = literal(`\t${inOneCell(file)}`);
      }
      for (const fact of facts) {
        if (idComment.start < idComment.end) writeComment(out, sentence, idComment);
        else out.integer(sentence.number);
        writeSlots(out, findings, fact);
        out.put(STATUS_CELLS[fact.status]);
        if (fact.source !== null) writePhrase(out, findings, fact.source);
        out.put(STRUCTURE_CELLS[fact.structure]);
        out.fraction(fact.confidence);
        out.put(fileCell);
        if (implicitSubjects) out.text(`\t${fact.subject.head === 0}`);
        if (entities) out.text(`\t${entityCells(fact.entities).join("\t")}`);
        if (explain) out.text(`\t${ruleIds(fact).join(" ")}`);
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
    write(out: Output, findings: Findings) {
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
        writePhrase(out, findings, fact.rel);
        out.byte(TAB);
        writePhrase(out, findings, fact.arg1);
        out.byte(TAB);
        writeArguments(out, findings, fact, TAB);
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
