import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ScoringTask } from "../../../score/tasks.js";
import { LIMITS } from "../../server/limits.js";
import { pauseInTyping, useWork } from "../calls.js";
import { Alert, Failure } from "../controls.js";
import type { TextFile } from "../files.js";
import { example } from "./example.js";
import { Files } from "./inputs.js";
import { Report } from "./report.js";
import { requestScores } from "./request.js";
import { isXml, type Settings, SettingsForm, taskOf } from "./settings.js";

const fresh = (task: ScoringTask): Settings => ({ task, measures: [] });

export function Score(): VNode {
  const [golds, setGolds] = useState<readonly TextFile[]>([]);
  const [runs, setRuns] = useState<readonly TextFile[]>([]);
  const [texts, setTexts] = useState<readonly TextFile[]>([]);
  const [settings, setSettings] = useState(fresh("triples"));
  const [exampleError, setExampleError] = useState<string>();
  const [gold] = golds;
  const isComplete = gold !== undefined && runs.length > 0;

  const { value, error, busy, retry } = useWork(
    async (signal) => {
      if (!isComplete) return;
      if (settings.scenario !== undefined) await pauseInTyping(signal);
      const sentences = settings.task === "triples" ? texts[0] : undefined;
      return requestScores({ gold, runs, sentences }, settings, signal);
    },
    [gold, runs, texts, settings],
  );

  function openGold(files: readonly TextFile[]): void {
    setGolds(files);
    if (files.length === 0) return;
    const task = taskOf(files[0].text, settings.task);
    const isSameKind =
      task === settings.task && (task !== "entities" || isXml(gold?.text ?? "") === isXml(files[0].text));
    if (!isSameKind) setSettings(fresh(task));
  }

  async function openExample(): Promise<void> {
    setExampleError(undefined);
    const { gold, runs } = await example();
    setGolds([gold]);
    setRuns(runs);
    setTexts([]);
    setSettings({ task: "triples", measures: ["exact", "partial"] });
  }

  return (
    <>
      <div class="panel">
        <Files title="Gold" hint="Drop triples, HAREM XML, BIO or parses." files={golds} onChange={openGold} />
        <Files
          title="Runs"
          hint="Drop one or more. The others are tested against the baseline."
          files={runs}
          most={LIMITS.runs}
          onChange={setRuns}
        />
        <SettingsForm
          settings={settings}
          isBio={settings.task === "entities" && gold !== undefined && !isXml(gold.text)}
          used={Object.keys(value?.summary.runs[0].measures ?? {})}
          onChange={setSettings}
        />
        {settings.task === "triples" && (
          <Files
            title="Sentences"
            hint="Only if one side has just ids: parses, or one sentence a line."
            files={texts}
            onChange={setTexts}
          />
        )}
      </div>
      <section class="results" aria-label="Scores" aria-busy={busy && isComplete}>
        {busy && isComplete && (
          <p class="working" role="status">
            {value ? "These scores are out of date. Scoring again…" : "Scoring…"}
          </p>
        )}
        {error && <Failure message={error} onRetry={retry} />}
        {value && isComplete && <Report content={value} isStale={busy} />}
        {!isComplete && (
          <div class="empty">
            <h2>How good is a run?</h2>
            <p>
              Give a gold file and a system's output, to see its scores with their intervals, and each error in its
              sentence.
            </p>
            {exampleError && <Alert message={exampleError} />}
            <button type="button" onClick={() => openExample().catch((error: Error) => setExampleError(error.message))}>
              Score an example
            </button>
          </div>
        )}
      </section>
    </>
  );
}
