import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Evidence } from "../../../graph/graph.js";
import { pauseInTyping, useWork } from "../calls.js";
import { Failure, FileButton, Notices, type Receiver, Refusals, useDropAnywhere } from "../controls.js";
import type { TextFile } from "../files.js";
import { analyse } from "./analysis.js";
import { Editor } from "./editor.js";
import { Facts } from "./facts/facts.js";
import { GraphView } from "./graph/graph.js";
import { EXAMPLE, type Input, isBlank, isEditable, typed, useHistory } from "./history.js";
import { type Cutting, CuttingForm, type Reading, ReadingForm } from "./settings.js";

const VIEWS = ["Facts", "Graph"] as const;

export function Explore({ isShown }: { isShown: boolean }): VNode {
  const history = useHistory();
  const { input } = history;
  const [view, setView] = useState<(typeof VIEWS)[number]>("Facts");
  const [wantsEditor, setWantsEditor] = useState(false);
  const [showsOptions, setShowsOptions] = useState(false);
  const [reading, setReading] = useState<Reading>({});
  const [cutting, setCutting] = useState<Cutting>({ resolve: true });
  const [refusals, setRefusals] = useState<readonly string[]>([]);
  const [sought, setSought] = useState<Evidence>();

  const { value, busy, retry } = useWork(
    async (signal) => {
      if (isBlank(input)) return undefined;
      if (wantsEditor) await pauseInTyping(signal);
      return analyse(input, reading, cutting, signal);
    },
    [input, reading, cutting],
  );
  const analysis = isBlank(input) ? undefined : value;
  const failure = analysis?.failures.join(" ");
  // With nothing to read, the text itself is shown, to be written or mended.
  const hasNothing = isBlank(input) || (!busy && analysis?.sentences.length === 0);
  const showsEditor = view === "Facts" && isEditable(input) && (wantsEditor || hasNothing);

  function open(next: Input): void {
    history.replace(next);
    setRefusals([]);
    setWantsEditor(false);
  }

  const endEditing = (): void => setWantsEditor(false);
  function edit(): void {
    setView("Facts");
    setWantsEditor(true);
  }

  function onFiles(files: readonly TextFile[]): void {
    const [blank, full] = [true, false].map((wanted) => files.filter((file) => isBlank([file]) === wanted));
    if (full.length > 0) open(full);
    setRefusals(blank.map(({ name }) => `${name}: This file is empty.`));
  }

  const receiver: Receiver = {
    onFiles,
    onError: (message, othersWereRead) => setRefusals((earlier) => [...(othersWereRead ? earlier : []), message]),
  };
  const isOver = useDropAnywhere(isShown, receiver);
  const names = input.map(({ name }) => name).join(", ");

  return (
    <>
      <section class="row source" aria-label="Input">
        <button
          type="button"
          class="primary"
          onClick={() => {
            open(typed(""));
            edit();
          }}
        >
          New text
        </button>
        <FileButton label="Open files…" multiple {...receiver} />
        {isEditable(input) && !hasNothing && (
          <button type="button" onClick={showsEditor ? endEditing : edit}>
            {showsEditor ? "Done" : "Edit"}
          </button>
        )}
        {isBlank(input) && (
          <button type="button" onClick={() => open(EXAMPLE)}>
            Example
          </button>
        )}
        {history.undo && (
          <button type="button" title="Bring back the text or files that you had before" onClick={history.undo}>
            Undo
          </button>
        )}
        <button type="button" aria-expanded={showsOptions} onClick={() => setShowsOptions(!showsOptions)}>
          Options
        </button>
        <span class="note names" title={names}>
          {input[0].text === EXAMPLE[0].text ? "An example. Drop files anywhere." : names}
        </span>
        <div class="switch">
          {VIEWS.map((name) => (
            <button key={name} type="button" aria-pressed={view === name} onClick={() => setView(name)}>
              {name}
            </button>
          ))}
        </div>
      </section>
      <section class="card options" aria-label="Options" hidden={!showsOptions}>
        <ReadingForm value={reading} onChange={setReading} />
        {view === "Facts" && <CuttingForm value={cutting} onChange={setCutting} />}
      </section>
      <Refusals refusals={refusals} onDismiss={() => setRefusals([])} />
      {!busy && failure && <Failure message={failure} onRetry={retry} />}
      {!busy && <Notices notes={analysis?.notes ?? []} />}
      <Facts
        {...{ analysis, sought }}
        isShown={view === "Facts"}
        isStale={busy && !isBlank(input)}
        editor={showsEditor && <Editor history={history} takesFocus={wantsEditor} onType={edit} onDone={endEditing} />}
        onRead={endEditing}
      />
      <GraphView
        analysis={analysis}
        isShown={view === "Graph"}
        isStale={busy}
        onSeek={(evidence) => {
          setSought({ ...evidence });
          setView("Facts");
          setWantsEditor(false);
        }}
      />
      {isOver && <p class="dropping">Drop text, Markdown, HTML, JSON lines, CSV or parses</p>}
    </>
  );
}
