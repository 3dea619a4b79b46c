// The controls that the facts and the graph share.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Alert, Choice } from "../controls.js";
import { save, type TextFile } from "../files.js";

export function SearchBox(props: { hint: string; value: string; onChange: (query: string) => void }): VNode {
  return (
    <label class="field search">
      Search
      <input
        type="search"
        placeholder={props.hint}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

const THRESHOLDS = [0.5, 0.6, 0.7, 0.8, 0.9].map((least) => [String(least), `${least} or more`] as const);

/** With no least confidence, only the doubtful facts are withheld. */
export function LeastConfidence(props: { value: number | undefined; onChange: (least?: number) => void }): VNode {
  return (
    <Choice
      label="Confidence"
      value={String(props.value ?? "")}
      options={[["", "not doubtful"], ["0", "any"], ...THRESHOLDS]}
      onChange={(least) => props.onChange(least === "" ? undefined : Number(least))}
    />
  );
}

/** A result is named after its input, if that is one file. */
export function resultName(files: readonly TextFile[], otherwise: string, extension: string): string {
  const stem = files.length === 1 ? files[0].name.replace(/(\.\w+)?(\.gz)?$/i, "") : "";
  return `${stem || otherwise}.${extension}`;
}

interface DownloadProps<Format extends string> {
  readonly formats: readonly (Format | readonly [Format, string])[];
  /** What a user should know of some formats. */
  readonly notes?: Partial<Record<Format, string>>;
  /** Undefined while there is nothing to save, or it is out of date. */
  readonly make: ((format: Format) => Promise<TextFile>) | undefined;
}

export function Download<Format extends string>({ formats, notes, make }: DownloadProps<Format>): VNode {
  const [format, setFormat] = useState([formats[0]].flat()[0] as Format);
  const [state, setState] = useState<{ isBusy?: boolean; error?: string }>({});
  async function download(): Promise<void> {
    if (make === undefined) return;
    setState({ isBusy: true });
    const { name, text } = await make(format);
    save(name, text);
    setState({});
  }
  return (
    <>
      <div class="row download">
        <Choice label="Format" value={format} options={formats} onChange={setFormat} />
        <button
          type="button"
          disabled={state.isBusy || !make}
          onClick={() => download().catch((error: Error) => setState({ error: error.message }))}
        >
          Download
        </button>
      </div>
      {notes?.[format] && <p class="note whole">{notes[format]}</p>}
      {state.error && <Alert message={`Nothing was saved. ${state.error}`} />}
    </>
  );
}
