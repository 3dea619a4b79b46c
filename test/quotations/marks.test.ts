import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Edge, edgesOf, mayHaveEdges, QUOTATION_REACH, QuotationRuns } from "../../src/input/quotes.js";

const { Opens, Closes, Begins, Dash, Leads } = Edge;

describe("the edges of a sentence", () => {
  it.each([
    ["«A obra parou.", Opens | Begins],
    ["Ninguém sabe», disse Rui.", Closes | Leads],
    ['Dora said: "The audit is late.', Opens],
    ['We want answers."', Closes | Leads],
    ['It is late," she said, "and it is wrong.', Closes | Opens],
    ['" The audit is late .', Opens | Begins],
    ['We want answers , " she said .', Closes | Leads],
    ["`` The audit is late .", Opens | Begins],
    ["‘We don’t know.", Opens | Begins],
    ["It’s the parents’ fault,’ she said.", Closes | Leads],
    ["«Ele disse “não” e saiu.", Opens | Begins],
    ["— Vens?", Dash],
    ["Rui disse:", Leads],
    ["The parents' car isn't in the '90s style.", 0],
    ['A 5" nail fell.', 0],
  ])("%s", (text, edges) => {
    expect(edgesOf(text)).toBe(edges);
  });

  it("are none wherever the quick test of its bytes fails", () => {
    const piece = fc.constantFrom(..."«»“”„‘’'\"`—–-:,. aB5é", "''", "--");
    const property = fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join("").trim();
      const bytes = new TextEncoder().encode(text);
      return mayHaveEdges(bytes, 0, bytes.length) || edgesOf(text) === 0;
    });
    fc.assert(property, { numRuns: 5000 });
  });
});

describe("runs", () => {
  /** How many sentences each run has. A sentence that starts with ¶ opens a paragraph. */
  function lengths(sentences) {
    const runs = new QuotationRuns();
    const found = [];
    for (const text of sentences) {
      if (runs.joins(edgesOf(text.replace("¶", "")), text.startsWith("¶"))) found[found.length - 1]++;
      else found.push(1);
    }
    return found;
  }

  it("hold a quotation with the sentence that leads to it", () => {
    expect(lengths(["Choveu.", "Rui disse:", "¶«Um.", "Dois.", "Três.»", "Saiu."])).toEqual([1, 4, 1]);
  });

  it("go into a new paragraph only if it repeats the mark", () => {
    expect(lengths(["“One.", "¶“Two.", "¶Three."])).toEqual([2, 1]);
  });

  it("end at the reach of a mark that never closes", () => {
    expect(lengths(["«Um.", ...Array(QUOTATION_REACH).fill("Mais.")])).toEqual([QUOTATION_REACH, 1]);
  });

  it("hold back no line but one that leaves a quotation open", () => {
    const pending = (text) => {
      const runs = new QuotationRuns(true);
      runs.joins(edgesOf(text), false);
      return runs.pending;
    };
    expect(["Rui disse:", "«Sim», disse.", "«Sim."].map(pending)).toEqual([false, false, true]);
  });

  it("are bounded, and grow only while they say that they may", () => {
    const property = fc.property(fc.array(fc.nat(31), { maxLength: 200, size: "max" }), (sentences) => {
      const runs = new QuotationRuns();
      let length = 0;
      return sentences.every((edges) => {
        const { pending } = runs;
        const joins = runs.joins(edges, false);
        length = joins ? length + 1 : 1;
        return length <= 2 * QUOTATION_REACH && (pending || !joins);
      });
    });
    fc.assert(property);
  });
});
