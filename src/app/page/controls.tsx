import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { plural } from "../../base/wording.js";
import { readFile, type TextFile } from "./files.js";

const MAX_NOTES = 50;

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

export function Messages({ error, notes = [] }: { error?: string; notes?: readonly string[] }): VNode {
  return (
    <>
      {error && <Alert message={error} />}
      {notes.length > 0 && (
        <ul class="message" aria-label="Notices">
          {notes.slice(0, MAX_NOTES).map((note) => (
            <li key={note}>{note}</li>
          ))}
          {notes.length > MAX_NOTES && <li>And {plural(notes.length - MAX_NOTES, "other")}.</li>}
        </ul>
      )}
    </>
  );
}
