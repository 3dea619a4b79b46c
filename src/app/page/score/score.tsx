import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { htmlReport, type PageContent, reportBody } from "../../../score/report/page.js";
import type { Mistake } from "../../../score/scorer.js";
import type { RunSummary, Summary } from "../../../score/summary.js";
import type { ScoringTask } from "../../../score/tasks.js";
import type { Request } from "../../server/requests.js";
import { notesOf, post, useWork } from "../calls.js";
import { DropZone, FileButton, Messages } from "../controls.js";
import { save, type TextFile } from "../files.js";
import { example } from "./example.js";
import { isXml, type Settings, SettingsForm, taskOf } from "./settings.js";

type Scores = Omit<Summary, "runs"> & { readonly runs: readonly (RunSummary & { errors: Mistake[] })[] };

interface FilesProps {
  readonly title: string;
  readonly hint: string;
  readonly files: readonly TextFile[];
  readonly multiple?: boolean;
  readonly onChange: (files: readonly TextFile[]) => void;
  readonly onError: (message: string) => void;
}

/** Runs of two systems are often both called `run.tsv`. */
function added(files: readonly TextFile[], file: TextFile): TextFile[] {
  let { name } = file;
  for (let copy = 2; files.some((other) => other.name === name); copy++) name = `${file.name} (${copy})`;
  return [...files, { ...file, name }];
}

function Files({ title, hint, files, multiple, onChange, onError }: FilesProps): VNode {
  const onFiles = (more: TextFile[]): void => onChange(multiple ? more.reduce(added, files) : more.slice(0, 1));
  return (
    <DropZone label={title} class="drop" {...{ onFiles, onError }}>
      <div class="row">
        <h3>{title}</h3>
        <FileButton label={multiple ? "Add…" : "Open…"} {...{ multiple, onFiles, onError }} />
      </div>
      {files.length === 0 && <p class="note">{hint}</p>}
      {files.map((file, i) => (
        <p key={file.name} class={`file run${i % 6}`}>
          {multiple && <span class="dot" />}
          <span>{file.name}</span>
          <button
            type="button"
            class="quiet"
            aria-label={`Remove ${file.name}`}
            onClick={() => onChange(files.toSpliced(i, 1))}
          >
            ×
          </button>
        </p>
      ))}
    </DropZone>
  );
}

function Report({ content }: { content: PageContent }): VNode {
  const body = useMemo(() => reportBody(content).text, [content]);
  return (
    <>
      <div class="row heading">
        <h2>Scores against {content.gold}</h2>
        <button type="button" onClick={() => save("scores.html", htmlReport(content))}>
          Download report
        </button>
      </div>
      {/* The report's template escapes every value. */}
      <div class="report" dangerouslySetInnerHTML={{ __html: body }} />
    </>
  );
}

const fresh = (task: ScoringTask): Settings => ({ task, measures: [] });

export function Score(): VNode {
  const [golds, setGolds] = useState<readonly TextFile[]>([]);
  const [runs, setRuns] = useState<readonly TextFile[]>([]);
  const [texts, setTexts] = useState<readonly TextFile[]>([]);
  const [settings, setSettings] = useState(fresh("triples"));
  const [failure, setFailure] = useState<string>();
  const [gold] = golds;

  const { value, error, busy } = useWork(
    async (signal) => {
      setFailure(undefined);
      if (gold === undefined || runs.length === 0) return;
      const request: Request<"score"> = {
        ...settings,
        gold: gold.text,
        runs: runs.map(({ name, text }) => ({ name, input: text })),
        sentences: settings.task === "triples" ? texts[0]?.text : undefined,
        errors: true,
        curves: true,
      };
      const summary = await post<Scores>("score", request, signal);
      const mistakes = summary.runs.map(({ errors }) => errors);
      return { content: { task: settings.task, gold: gold.name, summary, mistakes }, notes: notesOf(summary) };
    },
    [gold, runs, texts, settings],
  );

  function openGold(files: readonly TextFile[]): void {
    setGolds(files);
    if (files.length === 0) return;
    const task = taskOf(files[0].text, settings.task);
    const isSameKind = task === settings.task && (gold === undefined || isXml(gold.text) === isXml(files[0].text));
    if (!isSameKind) setSettings(fresh(task));
  }

  async function openExample(): Promise<void> {
    const { gold, runs } = await example();
    setGolds([gold]);
    setRuns(runs);
    setSettings({ task: "triples", measures: ["exact", "partial", "carb-folded"] });
  }

  return (
    <>
      <div class="panel">
        <Files
          title="Gold"
          hint="Drop triples, HAREM XML or BIO."
          files={golds}
          onChange={openGold}
          onError={setFailure}
        />
        <Files
          title="Runs"
          hint="Drop one or more. Later runs are tested against the first."
          files={runs}
          multiple
          onChange={setRuns}
          onError={setFailure}
        />
        <SettingsForm
          settings={settings}
          isBio={settings.task === "entities" && gold !== undefined && !isXml(gold.text)}
          used={Object.keys(value?.content.summary.runs[0].measures ?? {})}
          onChange={setSettings}
        />
        {settings.task === "triples" && (
          <Files
            title="Sentences"
            hint="Only if one side has just ids: parses, or one sentence a line."
            files={texts}
            onChange={setTexts}
            onError={setFailure}
          />
        )}
      </div>
      <section class="results" aria-label="Scores" aria-busy={busy}>
        <Messages error={failure ?? error} notes={value?.notes} />
        {value && <Report content={value.content} />}
        {!value && !error && (
          <div class="empty">
            <h2>How good is a run?</h2>
            <p>
              Give a gold file and a system's output, to see its scores with their intervals, and each error in its
              sentence.
            </p>
            <button type="button" onClick={() => openExample().catch((error: Error) => setFailure(error.message))}>
              Score an example
            </button>
          </div>
        )}
      </section>
    </>
  );
}
