import { Fragment, type VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { figure, plural } from "../../../../base/wording.js";
import type { Evidence } from "../../../../graph/graph.js";
import { type Analysis, type Sentence, sentenceOf } from "../analysis.js";
import { Search } from "../search.js";
import { Key, termsOf } from "../stance.js";
import { type Filter, filtered, headingOf, passes, type Shown } from "./filter.js";
import { Pager } from "./pager.js";
import { usePlace } from "./place.js";
import { reveal } from "./scrolling.js";
import { SentenceFacts } from "./sentence.js";
import { Text } from "./text.js";
import { Toolbar } from "./toolbar.js";

const NO_SENTENCES: readonly Sentence[] = [];

interface TallyProps {
  readonly sentences: readonly Sentence[];
  readonly shown: readonly Shown[];
  readonly filter: Filter;
  readonly onFilter: (filter: Filter) => void;
}

function Tally({ sentences, shown, filter, onFilter }: TallyProps): VNode {
  const { minConfidence } = filter;
  const { kept, total, doubtful } = useMemo(() => {
    const all = sentences.flatMap(({ facts }) => facts);
    return {
      kept: shown.reduce((sum, { facts }) => sum + facts.length, 0),
      total: all.filter((fact) => !fact.isWithheld || passes(fact, { minConfidence })).length,
      doubtful: all.filter(({ isWithheld }) => isWithheld).length,
    };
  }, [shown]);
  return (
    <header class="tally note">
      <output>
        {kept < total && `${figure(kept)} of `}
        {plural(total, "fact")} in {plural(shown.length, "sentence")}
      </output>
      {doubtful > 0 && !minConfidence && (
        <button
          type="button"
          class="link"
          onClick={() => onFilter({ ...filter, minConfidence: minConfidence === 0 ? undefined : 0 })}
        >
          {minConfidence === 0 ? "Hide" : "Show"} {plural(doubtful, "doubtful fact")}
        </button>
      )}
    </header>
  );
}

interface Props {
  readonly analysis: Analysis | undefined;
  readonly isShown: boolean;
  /** Whether the input or an option has changed since the analysis was made. */
  readonly isStale: boolean;
  /** A sentence that the graph has sent the reader to. */
  readonly sought: Evidence | undefined;
  /** While the text is being edited, this takes its place. */
  readonly editor: VNode | false;
  /** Called when the reader opens a fact, and so needs the text to be lit. */
  readonly onRead: () => void;
}

/** The text beside its facts. */
export function Facts({ analysis, isShown, isStale, sought, editor, onRead }: Props): VNode {
  const sentences = analysis?.sentences ?? NO_SENTENCES;
  const [query, setQuery] = useState("");
  const [filter, setFilter] = useState<Filter>({});
  const search = useMemo(() => new Search(query), [query]);
  const shown = useMemo(() => filtered(sentences, filter, search), [sentences, filter, search]);
  const { page, pages, onPage, lit, goal, point, goTo, turnTo } = usePlace(shown);
  const texts = useMemo(() => onPage.map(({ sentence }) => sentence), [onPage]);
  const list = useRef<HTMLDivElement>(null);

  useEffect(() => {
    list.current?.querySelector("article.lit")?.scrollIntoView({ block: "nearest" });
  }, [goal]);
  useEffect(() => {
    if (list.current && !editor) reveal(list.current, list.current.querySelectorAll("article.lit"));
  }, [onPage]);
  useEffect(() => {
    const sentence = sought && sentenceOf(sought, sentences);
    if (!sentence) return;
    setQuery("");
    setFilter({ minConfidence: filter.minConfidence === 0 ? 0 : undefined });
    goTo(sentence);
  }, [sought]);

  const terms = lit?.fact ? termsOf(lit.fact) : [];
  return (
    <div class="workspace" hidden={!isShown}>
      <Toolbar
        {...{ query, filter }}
        analysis={isStale || sentences.length === 0 ? undefined : analysis}
        onQuery={setQuery}
        onFilter={setFilter}
      />
      <div class="panes reading" aria-busy={isStale}>
        {editor || <Text sentences={texts} lit={lit} search={search} onPick={goTo} />}
        <section class="pane card" aria-label="Facts" inert={isStale}>
          {sentences.length > 0 && <Tally {...{ sentences, shown, filter }} onFilter={setFilter} />}
          <div class="scroller" ref={list}>
            {onPage.map(({ sentence, facts }, i) => (
              <Fragment key={`${sentence.file} ${sentence.index}`}>
                {headingOf(sentence, texts[i - 1]) && <h3>{headingOf(sentence, texts[i - 1])}</h3>}
                <SentenceFacts
                  {...{ sentence, facts, lit, search }}
                  onPoint={(fact) => point({ sentence, fact })}
                  onOpen={onRead}
                />
              </Fragment>
            ))}
            {shown.length === 0 && (
              <p class="empty">
                {sentences.length > 0
                  ? "Nothing passes the search and the filters."
                  : "The facts of your text will be here."}
              </p>
            )}
          </div>
          {pages > 1 && <Pager page={page} pages={pages} onTurn={turnTo} />}
          {shown.length > 0 && <Key terms={[terms[0] ?? "asserted", "confidence"]} />}
        </section>
      </div>
      {isStale && (
        <p class="working" role="status">
          Reading…
        </p>
      )}
    </div>
  );
}
