import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { runColour } from "../../../score/report/chart.js";
import { DropZone, FileButton, Refusals } from "../controls.js";
import type { TextFile } from "../files.js";

interface Props {
  readonly title: string;
  readonly hint: string;
  readonly files: readonly TextFile[];
  /** How many files it takes. Where that is one, a new file takes the place of the old. */
  readonly most?: number;
  readonly onChange: (files: readonly TextFile[]) => void;
}

/** Runs of two systems are often both called `run.tsv`. */
function added(files: readonly TextFile[], file: TextFile): TextFile[] {
  let { name } = file;
  for (let copy = 2; files.some((other) => other.name === name); copy++) name = `${file.name} (${copy})`;
  return [...files, { ...file, name }];
}

/** One side's files. Why a file was refused stays in view until others are given here. */
export function Files({ title, hint, files, most = 1, onChange }: Props): VNode {
  const [refusals, setRefusals] = useState<readonly string[]>([]);
  const multiple = most > 1;

  function onFiles(more: TextFile[]): void {
    const all = multiple ? more.reduce(added, files) : more;
    const extra = all.slice(most).map(({ name }) => name);
    const limit = multiple ? `up to ${most} files` : "one file";
    setRefusals(extra.length > 0 ? [`${title} takes ${limit}. Left out: ${extra.join(", ")}.`] : []);
    onChange(all.slice(0, most));
  }

  function onError(message: string, othersWereRead: boolean): void {
    setRefusals((earlier) => [...(othersWereRead ? earlier : []), message]);
    // The score of the file that was to be replaced must not pass for that of the new one.
    if (!multiple && !othersWereRead) onChange([]);
  }

  return (
    <DropZone label={title} class="drop" {...{ onFiles, onError }}>
      <div class="row">
        <h3>{title}</h3>
        <FileButton label={multiple ? "Add…" : "Open…"} {...{ multiple, onFiles, onError }} />
      </div>
      {files.length === 0 && <p class="note">{hint}</p>}
      {files.map((file, i) => (
        <p key={file.name} class="file" style={runColour(i)}>
          {multiple && <span class="dot">{i + 1}</span>}
          <span class="name">{file.name}</span>
          {files.length > 1 && i === 0 && <span class="note">baseline</span>}
          {i > 0 && (
            <button
              type="button"
              class="quiet note"
              aria-label={`Make ${file.name} the baseline`}
              onClick={() => onChange([file, ...files.toSpliced(i, 1)])}
            >
              make baseline
            </button>
          )}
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
      <Refusals refusals={refusals} onDismiss={() => setRefusals([])} />
    </DropZone>
  );
}
