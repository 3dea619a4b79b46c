import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { plural } from "../../base/wording.js";
import { readFile, type TextFile } from "./files.js";

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  /** Each a value, or a value and what it is called. */
  readonly options: readonly (Value | readonly [Value, string])[];
  readonly onChange: (value: Value) => void;
}

export function Choice<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {options.map((option) => {
          const [value, name] = typeof option === "string" ? [option, option] : option;
          return (
            <option key={value} value={value}>
              {name}
            </option>
          );
        })}
      </select>
    </div>
  );
}

export function Check(props: { label: string; checked: boolean; onChange: (checked: boolean) => void }): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export interface Receiver {
  readonly onFiles: (files: TextFile[]) => void;
  /** Called after `onFiles`, for the files that could not be read. */
  readonly onError: (message: string, othersWereRead: boolean) => void;
}

async function receive(files: FileList | null | undefined, { onFiles, onError }: Receiver): Promise<void> {
  if (!files?.length) return;
  const outcomes = await Promise.allSettled(Array.from(files, readFile));
  const read = outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : []));
  const failures = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? outcome.reason.message : []));
  if (read.length > 0) onFiles(read);
  if (failures.length > 0) onError(failures.join(" "), read.length > 0);
}

export function FileButton(props: Receiver & { label: string; multiple?: boolean }): VNode {
  return (
    <label class="button">
      {props.label}
      <input
        type="file"
        class="unseen"
        multiple={props.multiple}
        onChange={({ currentTarget }) => {
          receive(currentTarget.files, props);
          // So that the same file can be chosen again once it is edited.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

/** Takes dropped files. A `FileButton` inside it does the same for the keyboard. */
export function DropZone(props: Receiver & { label: string; class: string; children: ComponentChildren }): VNode {
  const [isOver, setOver] = useState(false);
  return (
    <section
      aria-label={props.label}
      class={`${props.class}${isOver ? " over" : ""}`}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        setOver(false);
        receive(event.dataTransfer?.files, props);
      }}
    >
      {props.children}
    </section>
  );
}

/** Takes the files that are dropped anywhere in the window, and tells whether some are over it. */
export function useDropAnywhere(isOn: boolean, receiver: Receiver): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    if (!isOn) return;
    const stop = new AbortController();
    addEventListener("dragover", (event) => setOver(event.dataTransfer?.types.includes("Files") === true), stop);
    addEventListener("dragleave", () => setOver(false), stop);
    addEventListener(
      "drop",
      (event) => {
        setOver(false);
        receive(event.dataTransfer?.files, receiver);
      },
      stop,
    );
    return () => stop.abort();
  }, [isOn, receiver]);
  return isOver;
}

/** An error, which comes into view unless that would take the user away from what they are typing. */
export function Alert({ message, children }: { message: string; children?: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!document.activeElement?.matches("textarea, input[list]")) box.current?.scrollIntoView({ block: "nearest" });
  }, [message]);
  return (
    <div ref={box} class="message error">
      <p role="alert">{message}</p>
      {children}
    </div>
  );
}

/** Why some files were not taken. */
export function Refusals({
  refusals,
  onDismiss,
}: {
  refusals: readonly string[];
  onDismiss: () => void;
}): VNode | null {
  if (refusals.length === 0) return null;
  return (
    <Alert message={refusals.join(" ")}>
      <button type="button" onClick={onDismiss}>
        Dismiss
      </button>
    </Alert>
  );
}

/** A request that failed. */
export function Failure({ message, onRetry }: { message: string; onRetry: () => void }): VNode {
  return (
    <Alert message={message}>
      <button type="button" onClick={onRetry}>
        Try again
      </button>
    </Alert>
  );
}

/** The first notice, which opens to show the others. */
export function Notices({ notes }: { notes: readonly string[] }): VNode | null {
  const [first, ...others] = notes;
  if (others.length === 0) return first ? <p class="message notice">{first}</p> : null;
  return (
    <details class="message notice">
      <summary>
        {first} <b>And {plural(others.length, "other notice")}.</b>
      </summary>
      {others.map((note, i) => (
        <p key={i}>{note}</p>
      ))}
    </details>
  );
}
