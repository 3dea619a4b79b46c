import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type History, MAX_EDITABLE, typed } from "./history.js";

/** Enough of a text to tell whether it has columns. */
const START = 3000;

interface Props {
  readonly history: History;
  /** False where it was not asked for, and only stands in for a text that could not be read. */
  readonly takesFocus: boolean;
  readonly onType: () => void;
  readonly onDone: () => void;
}

/** The facts follow as the text is typed. Ctrl+Enter ends the editing. */
export function Editor({ history, takesFocus, onType, onDone }: Props): VNode {
  const [{ text }] = history.input;
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (takesFocus) box.current?.focus({ preventScroll: true });
  }, [takesFocus, text === ""]);

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MAX_EDITABLE) return;
    event.preventDefault();
    history.replace(typed(pasted));
  }

  return (
    <textarea
      ref={box}
      aria-label="Text or parses"
      class={`pane${text.slice(0, START).includes("\t") ? " columns" : ""}`}
      placeholder="Type or paste a text in Portuguese, English, Spanish or Galician, or its parses. Or drop files anywhere."
      spellcheck={false}
      value={text}
      onInput={(event) => {
        history.edit(event.currentTarget.value);
        onType();
      }}
      onPaste={onPaste}
      onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && onDone()}
    />
  );
}
