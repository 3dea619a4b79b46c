import { describe, expect, test } from "vitest";
import { textOf } from "../../src/entities/excerpt.js";
import { MentionFinder } from "../../src/entities/finder.js";
import { listedDocument } from "../../src/entities/formats/documents.js";
import { openRecogniser } from "../../src/pipeline/entities/engine.js";
import { store } from "../support/tasks.js";

const CATEGORIES = { P: "PESSOA", L: "LOCAL", O: "ORGANIZACAO" };

/** What becomes of the names that a parser marked as in `Mary_Hale/P`, in the same notation. */
function corrected(...sentences) {
  const names = [];
  let count = 0;
  const lists = sentences.map((sentence) => {
    const forms = sentence.split(" ").flatMap((item) => {
      const [, text, mark] = /^(.*?)(?:\/([PLO]))?$/.exec(item);
      const words = text.split("_");
      if (mark) names.push({ start: count, end: count + words.length, labels: [CATEGORIES[mark]] });
      count += words.length;
      return words;
    });
    return { forms, language: "en" };
  });
  const part = listedDocument({ file: "-", id: null, date: null, opens: true, closes: true }, lists);
  const finder = new MentionFinder(openRecogniser({}, store), null);
  const { mentions } = finder.find(part, { names: () => names, tense: () => null, tags: () => undefined });
  return mentions.map((mention) => `${textOf(part, mention)}=${mention.labels[0]}`);
}

describe("a parser's names are corrected by their form", () => {
  test.each([
    ["Write to ann@example.org/O or see http://example.org/P .", []],
    ["When Z/P happens , Inc./L pays .", []],
    ["We met the Palestinians/P .", ["Palestinians=OUTRO"]],
    ["It sold Lucy_Holdings_Ltd/P .", ["Lucy Holdings Ltd=ORGANIZACAO"]],
    ["He met Rui_Sá/P of the CIA/O .", ["Rui Sá=PESSOA", "CIA=ORGANIZACAO"]],
    ["Later ADENCO/P spoke .", ["ADENCO=ORGANIZACAO"]],
    ["The blooming onion/O is good .", []],
    ["i work at google/O .", ["google=ORGANIZACAO"]],
    ["It fell in January/O 2009 .", ["in January 2009=TEMPO/TEMPO_CALEND/DATA"]],
  ])("%s", (sentence, expected) => expect(corrected(sentence)).toEqual(expected));
});

describe("and by their document", () => {
  test("a surname takes the category of its full name", () => {
    expect(corrected("Mary_Hale/P spoke .", "Then Hale/L left .")[1]).toBe("Hale=PESSOA");
  });

  test("a town that is also a surname stays a place where it says where", () => {
    expect(corrected("George_Washington/P never lived in Washington/L .")[1]).toBe("Washington=LOCAL");
  });

  test("a mention that the parser passed over is added", () => {
    expect(corrected("It bought Brantel/O .", "It sold Brantel again .")).toHaveLength(2);
  });

  test("a country may be a place and a team, and is no person", () => {
    const found = corrected("Ann_France/P flew to France/L .", "Then France/O won , and France/O won again .");
    expect(found.slice(1, 3)).toEqual(["France=LOCAL", "France=ORGANIZACAO"]);
  });
});
