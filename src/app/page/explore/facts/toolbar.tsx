import type { VNode } from "preact";
import { isStoredGraph } from "../../../../graph/graph.js";
import { STATUSES } from "../../../../openie/triple/triple.js";
import { TRIPLE_FORMATS, type TripleFormat } from "../../../../pipeline/options/schema.js";
import { post } from "../../calls.js";
import { Choice } from "../../controls.js";
import type { TextFile } from "../../files.js";
import { type Analysis, inputsOf } from "../analysis.js";
import { Download, LeastConfidence, resultName, SearchBox } from "../tools.js";
import type { Filter } from "./filter.js";

const FORMAT_NOTES = {
  linguakit: "This format has the relational profile, and only asserted and modal facts, unless you choose others.",
};

/** The file that `tripla extract` would write. */
async function fileOf(analysis: Analysis, { status, minConfidence }: Filter, format: TripleFormat): Promise<TextFile> {
  const files = analysis.files.filter(({ text }) => !isStoredGraph(text));
  const options = { ...analysis.reading, ...analysis.cutting, status: status && [status], minConfidence, format };
  const file = await post<{ output: string; extension: string }, "extract">("extract", {
    ...options,
    ...inputsOf(files),
  });
  return { name: resultName(files, "facts", file.extension), text: file.output };
}

interface Props {
  /** Undefined while there is nothing to download, or it is out of date. */
  readonly analysis: Analysis | undefined;
  readonly query: string;
  readonly filter: Filter;
  readonly onQuery: (query: string) => void;
  readonly onFilter: (filter: Filter) => void;
}

export function Toolbar({ analysis, query, filter, onQuery, onFilter }: Props): VNode {
  return (
    <div class="row toolbar">
      <SearchBox hint="Words, start* or an id" value={query} onChange={onQuery} />
      <Choice
        label="Status"
        value={filter.status ?? ""}
        options={[["", "any"], ...STATUSES]}
        onChange={(status) => onFilter({ ...filter, status: status || undefined })}
      />
      <LeastConfidence
        value={filter.minConfidence}
        onChange={(minConfidence) => onFilter({ ...filter, minConfidence })}
      />
      <Download<TripleFormat>
        formats={TRIPLE_FORMATS}
        notes={FORMAT_NOTES}
        make={analysis && ((format) => fileOf(analysis, filter, format))}
      />
    </div>
  );
}
