import type { Range } from "../../../base/range.js";
import type { Referent, SlotName, Statement } from "../../../discourse/statement.js";
import type { ReferentView } from "./types.js";

/** A referent has a position in the source. The page shows sentences without their markup, so it needs the place in those. */
export class Referents {
  private sentences = 0;
  private last: { readonly document: string | null; readonly position: number } | undefined;
  /** The words of the document at hand, by where they start in the source, and by where they end. */
  private readonly starts = new Map<number, { readonly sentence: number; readonly start: number }>();
  private readonly ends = new Map<number, number>();
  private waiting: { readonly referents: Statement["referents"]; readonly views: ReferentView[] }[] = [];

  /** Takes each word's range in its sentence, and in the source. */
  addSentence(document: string | null, words: readonly Range[], sources: readonly Range[]): void {
    const position = sources[0].start;
    // Two records in a row may have the same id, but positions start again in each.
    if (this.last && (document !== this.last.document || position <= this.last.position)) this.settle();
    this.last = { document, position };
    for (const [i, { start, end }] of words.entries()) {
      this.starts.set(sources[i].start, { sentence: this.sentences, start });
      this.ends.set(sources[i].end, end);
    }
    this.sentences++;
  }

  /** A referent may come after its fact, so the list is filled only when the document ends. */
  of({ referents }: Statement): ReferentView[] {
    const views: ReferentView[] = [];
    if (referents) this.waiting.push({ referents, views });
    return views;
  }

  /** Ends a document. */
  settle(): void {
    for (const { referents = {}, views } of this.waiting) {
      for (const [slot, { written, ...source }] of Object.entries(referents) as [SlotName, Referent][]) {
        const [place, end] = [this.starts.get(source.start), this.ends.get(source.end)];
        if (place && end !== undefined) views.push({ slot, written, ...place, end });
      }
    }
    this.waiting = [];
    this.starts.clear();
    this.ends.clear();
  }
}
