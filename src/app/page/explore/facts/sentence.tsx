import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../../base/wording.js";
import type { FactView } from "../../../server/view/types.js";
import type { Search } from "../search.js";
import { Diagram } from "./diagram.js";
import { Fact } from "./fact.js";
import type { Shown } from "./filter.js";
import type { Lit } from "./place.js";

interface Props extends Shown {
  readonly lit: Lit | undefined;
  readonly search: Search;
  readonly onPoint: (fact?: FactView) => void;
  readonly onOpen: () => void;
}

/** The facts of one sentence and, on request, its diagram. */
export function SentenceFacts({ sentence, facts, lit, search, onPoint, onOpen }: Props): VNode {
  const [hasDiagram, setHasDiagram] = useState(false);
  const isLit = lit?.sentence === sentence;
  const total = sentence.facts.length;
  const silent = hasDiagram || total === 0 ? sentence.silent : [];
  return (
    <article class={`sentence${isLit ? " lit" : ""}`}>
      <span class="id note" title={`Sentence ${sentence.id}`}>
        {sentence.id}
      </span>
      <div>
        {facts.map((fact) => (
          <Fact
            key={sentence.facts.indexOf(fact)}
            {...{ fact, sentence, search, onOpen }}
            isLit={fact === lit?.fact}
            onPoint={() => onPoint(fact)}
          />
        ))}
        <div class="silent note" onPointerMove={() => isLit || onPoint()}>
          {facts.length === 0 && total > 0 && <p>{plural(total, "fact")} not shown.</p>}
          {total + silent.length === 0 && <p>No fact was found.</p>}
          {silent.map(({ verb, reason }, i) => (
            <p key={i}>
              <i>{verb}</i> gives no fact, since {reason}.
            </p>
          ))}
        </div>
      </div>
      <button type="button" class="quiet note" aria-expanded={hasDiagram} onClick={() => setHasDiagram(!hasDiagram)}>
        Diagram
      </button>
      {hasDiagram && (
        <div class="drawn">
          <Diagram sentence={sentence} lit={isLit ? lit.fact?.stretches : undefined} />
        </div>
      )}
    </article>
  );
}
