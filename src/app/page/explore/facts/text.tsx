import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Sentence } from "../analysis.js";
import { type Mark, Marked } from "../marked.js";
import type { Search } from "../search.js";
import { headingOf } from "./filter.js";
import type { Lit } from "./place.js";
import { reveal } from "./scrolling.js";

/** The words of the lit fact in a sentence, and those that it refers to there. */
function marksIn(sentence: Sentence, { sentence: home, fact }: Lit): Mark[] {
  const own = sentence === home ? (fact?.stretches ?? []) : [];
  const referents = fact?.referents.filter((referent) => home.siblings[referent.sentence] === sentence) ?? [];
  return [
    ...own.map((stretch) => ({ ...stretch, class: stretch.slot })),
    ...referents.map((referent) => ({ ...referent, class: `${referent.slot} referent` })),
  ];
}

/** A paragraph also ends where a filter has left sentences out. */
function paragraphsOf(sentences: readonly Sentence[]): Sentence[][] {
  const paragraphs: Sentence[][] = [];
  for (const [i, sentence] of sentences.entries()) {
    const before = sentences[i - 1];
    const follows = before?.siblings[before.index + 1] === sentence && before.document === sentence.document;
    if (follows && !sentence.opensParagraph) paragraphs[paragraphs.length - 1].push(sentence);
    else paragraphs.push([sentence]);
  }
  return paragraphs;
}

interface Props {
  readonly sentences: readonly Sentence[];
  readonly lit: Lit | undefined;
  readonly search: Search;
  readonly onPick: (sentence: Sentence) => void;
}

/** The text, scrolled to what is lit. A referent that is too far away to be seen with it is quoted below. */
export function Text({ sentences, lit, search, onPick }: Props): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [cramped, setCramped] = useState<Lit>();
  const homes = new Set(lit?.fact?.referents.map((referent) => lit.sentence.siblings[referent.sentence]));
  const quoted = [...homes].filter((home) => home !== lit?.sentence && (cramped === lit || !sentences.includes(home)));

  useLayoutEffect(() => {
    const pane = scroller.current as HTMLDivElement;
    if (!reveal(pane, pane.querySelectorAll(".lit, .referent"))) setCramped(lit);
    if (!reveal(pane, pane.querySelectorAll(".lit"))) reveal(pane, pane.querySelectorAll(".lit mark"));
  }, [lit, cramped, sentences]);

  const marked = (sentence: Sentence): VNode => (
    <Marked text={sentence.text} search={search} marks={lit && marksIn(sentence, lit)} />
  );
  const paragraphs = paragraphsOf(sentences);
  return (
    <section class="pane card text" aria-label="Text">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it to do so. */}
      <div class="scroller" ref={scroller} tabIndex={0}>
        {paragraphs.map((paragraph, i) => {
          const heading = headingOf(paragraph[0], paragraphs[i - 1]?.[0]);
          return (
            <Fragment key={i}>
              {heading && <h3>{heading}</h3>}
              <p lang={paragraph[0].language}>
                {paragraph.map((sentence) => (
                  // biome-ignore lint/a11y: a shortcut for the pointer. The keyboard reaches the same facts in their list.
                  <span
                    key={sentence.index}
                    class={sentence === lit?.sentence ? "lit" : ""}
                    onClick={() => onPick(sentence)}
                  >
                    {marked(sentence)}{" "}
                  </span>
                ))}
              </p>
            </Fragment>
          );
        })}
      </div>
      {quoted.map((home) => (
        <Quotation key={home.index} sentence={home} marks={marksIn(home, lit as Lit)} search={search} />
      ))}
    </section>
  );
}

/** How many characters are quoted before a referent. */
const LEAD = 40;

function Quotation({ sentence, marks, search }: { sentence: Sentence; marks: readonly Mark[]; search: Search }): VNode {
  const first = Math.min(...marks.map(({ start }) => start));
  const from = first > LEAD ? sentence.text.lastIndexOf(" ", first - LEAD / 2) + 1 : 0;
  const moved = marks.map((mark) => ({ ...mark, start: mark.start - from, end: mark.end - from }));
  return (
    <blockquote>
      <span class="note">From sentence {sentence.id}: </span>
      {from > 0 && "… "}
      <Marked text={sentence.text.slice(from)} search={search} marks={moved} />
    </blockquote>
  );
}
