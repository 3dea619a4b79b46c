import { secondHalves } from "./source-map.js";

/** Rising numbers, of which only the count is kept once they have been passed. */
export class Milestones {
  private ahead: number[] = [];
  private next = 0;
  private forgotten = 0;

  add(value: number): void {
    if (this.next > 4096 && 2 * this.next > this.ahead.length) {
      this.ahead = this.ahead.slice(this.next);
      this.forgotten += this.next;
      this.next = 0;
    }
    this.ahead.push(value);
  }

  /** How many are below `value`, which is never less than at the call before. */
  countBelow(value: number): number {
    while (this.next < this.ahead.length && this.ahead[this.next] < value) this.next++;
    return this.forgotten + this.next;
  }
}

const LINE_END = /\r\n?|\n/g;

/** Follows a source as it arrives, to tell positions and lines. Each kind of question must come in the source's order. */
export class SourceIndex {
  /** Of the source so far, in UTF-16 units. */
  length = 0;
  private readonly halves = new Milestones();
  private readonly lineEnds = new Milestones();
  private characters = 0;
  private endsInReturn = false;

  add(text: string): void {
    const halves = secondHalves(text);
    for (const index of halves) this.halves.add(this.length + index);
    let before = 0;
    LINE_END.lastIndex = this.endsInReturn && text[0] === "\n" ? 1 : 0;
    while (LINE_END.test(text)) {
      const index = LINE_END.lastIndex - 1;
      while (before < halves.length && halves[before] < index) before++;
      this.lineEnds.add(this.characters + index - before);
    }
    if (text !== "") this.endsInReturn = text.endsWith("\r");
    this.length += text.length;
    this.characters += text.length - halves.length;
  }

  /** The position, in code points, of an offset in UTF-16 units. */
  positionOf(offset: number): number {
    return offset - this.halves.countBelow(offset);
  }

  lineOf(position: number): number {
    return 1 + this.lineEnds.countBelow(position);
  }
}
