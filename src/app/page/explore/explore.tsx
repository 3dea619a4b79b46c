import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { PROFILE_NAMES, type ProfileName } from "../../../openie/settings.js";
import { TRIPLE_FORMATS, type TripleFormat } from "../../../pipeline/options/schema.js";
import { post, useWork, worded } from "../calls.js";
import { Check, Choice, DropZone, FileButton, Messages, type Receiver } from "../controls.js";
import { save } from "../files.js";
import type { Analysis } from "../view.js";
import { NO_FILTER } from "./filter.js";
import { analysisOf, EXAMPLE, entitiesOf, parsesOf } from "./input.js";
import { ALL_LAYERS, Results } from "./results.js";

const LANGUAGES = [
  ["", "automatic"],
  ["pt", "Portuguese"],
  ["en", "English"],
  ["es", "Spanish"],
  ["gl", "Galician"],
] as const;

const PROFILES: Readonly<Record<ProfileName, string>> = {
  standard: "The preposition opens the second argument.",
  relational: "The preposition ends the relation.",
  exhaustive: "Every valid shorter and longer cut of a fact.",
  clausal: "One tuple a predicate, with all its arguments.",
  minimal: "The shortest slots that keep the fact true.",
};

/** A text area takes seconds to lay out megabytes, so a longer input shows only its start. */
const EDITABLE = 100_000;
const PREVIEW = 3000;

export function Explore(): VNode {
  const [input, setInput] = useState(EXAMPLE);
  const [draft, setDraft] = useState(EXAMPLE.text);
  const [language, setLanguage] = useState<(typeof LANGUAGES)[number][0]>("");
  const [profile, setProfile] = useState<ProfileName>("standard");
  const [implicitSubjects, setImplicitSubjects] = useState(false);
  const [format, setFormat] = useState<TripleFormat>("tsv");
  const [filter, setFilter] = useState(NO_FILTER);
  const [layers, setLayers] = useState(ALL_LAYERS);
  const [failure, setFailure] = useState<string>();
  const lang = language || undefined;
  const options = { lang, profile, implicitSubjects };

  const parses = useWork((signal) => parsesOf(input.text, lang, signal), [input, lang]);
  const conllu = parses.value?.conllu;
  const analysis = useWork<Analysis>(
    async (signal, show) => (conllu?.trim() ? analysisOf({ conllu, options }, signal, show) : undefined),
    [conllu, lang, profile, implicitSubjects],
  );
  const sentences = analysis.value?.sentences;
  // Entities are asked for once the sentences are drawn, and do not depend on the profile.
  const named = useRef<string | undefined>(undefined);
  if (!analysis.busy && layers.entities)
    named.current = sentences?.some(({ language }) => language === "pt") ? conllu : undefined;
  const wantsEntities = layers.entities && named.current === conllu;
  const entities = useWork(
    async (signal) => (conllu && wantsEntities ? entitiesOf(conllu, signal) : undefined),
    [conllu, wantsEntities],
  );

  function open(name: string, text: string): void {
    setInput({ name, text });
    setDraft(text);
    setFailure(undefined);
  }
  const receiver: Receiver = {
    onFiles: (files) => open(files[0].name, files.map(({ text }) => text).join("\n\n")),
    onError: setFailure,
  };
  const isLong = draft.length > EDITABLE;
  const submit = (): void => open(draft === input.text ? input.name : "triples", draft);

  async function download(): Promise<void> {
    const { status, minConfidence } = filter;
    const request = { ...options, input: conllu ?? "", text: false, format, minConfidence };
    const file = await post<{ output: string; extension: string }>("extract", {
      ...request,
      status: status ? [status] : undefined,
    });
    save(`${input.name.replace(/\.\w+(\.gz)?$/i, "")}.${file.extension}`, file.output);
  }

  const notes = [
    ...(parses.value?.notes ?? []),
    ...(analysis.value?.warnings ?? []),
    ...(analysis.value?.problems.map((problem) => worded(problem.message, problem)) ?? []),
    ...(entities.error ? [`Entities are not shown. ${entities.error}`] : []),
  ];
  const isPartial = analysis.value?.isPartial === true;
  const busy = parses.busy || analysis.busy;
  const error = failure ?? parses.error ?? analysis.error;

  return (
    <>
      <DropZone label="Input" class="panel" {...receiver}>
        <div class="field">
          <label for="input">Text or parses</label>
          <textarea
            id="input"
            class={draft.slice(0, PREVIEW).includes("\t") ? "columns" : ""}
            placeholder="Paste text or CoNLL, or drop a file here."
            spellcheck={false}
            readOnly={isLong}
            value={isLong ? draft.slice(0, PREVIEW) : draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onPaste={(event) => {
              const text = event.clipboardData?.getData("text") ?? "";
              if (text.length <= EDITABLE && !isLong) return;
              event.preventDefault();
              open("triples", text);
            }}
            onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit()}
          />
        </div>
        {isLong && <p class="note">This input is long, so only its start is shown here.</p>}
        <div class="row">
          <button type="button" class="primary" title="Ctrl+Enter" onClick={submit}>
            Extract
          </button>
          <FileButton label="Open…" multiple {...receiver} />
          <button
            type="button"
            class="quiet"
            onClick={() => (draft ? open("triples", "") : open(EXAMPLE.name, EXAMPLE.text))}
          >
            {draft ? "Clear" : "Example"}
          </button>
        </div>
        <div class="row ruled">
          <Choice label="Language" value={language} options={LANGUAGES} onChange={setLanguage} />
          <Choice label="Profile" value={profile} options={PROFILE_NAMES} onChange={setProfile} />
        </div>
        <p class="note">{PROFILES[profile]}</p>
        <Check label="Supply dropped subjects" checked={implicitSubjects} onChange={setImplicitSubjects} />
        <div class="row ruled">
          <Choice label="Format" value={format} options={TRIPLE_FORMATS} onChange={setFormat} />
          <button
            type="button"
            disabled={busy || !sentences}
            onClick={() =>
              download().then(
                () => setFailure(undefined),
                (error: Error) => setFailure(error.message),
              )
            }
          >
            Download
          </button>
        </div>
        {filter.words.trim() !== "" && (
          <p class="note">A download follows status and confidence, but not the search.</p>
        )}
      </DropZone>
      <section class="results" aria-label="Triples" aria-busy={busy && !isPartial}>
        <Messages error={error} notes={notes} />
        {sentences && (
          <Results
            {...{ sentences, isPartial, filter, layers }}
            entities={layers.entities ? entities.value : undefined}
            onFilter={setFilter}
            onLayers={setLayers}
          />
        )}
        {!sentences && !error && (
          <p class="empty">
            {busy ? "Reading…" : "Paste Portuguese or English text, or parses in any of the four languages."}
          </p>
        )}
      </section>
    </>
  );
}
