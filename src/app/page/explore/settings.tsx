import type { VNode } from "preact";
import { TEXT_FORMATS } from "../../../input/formats.js";
import { LANGUAGES, nameOfLanguage } from "../../../language/registry.js";
import type { ProfileName } from "../../../openie/settings.js";
import type { Options } from "../../../pipeline/options/schema.js";
import { Check, Choice } from "../controls.js";

/** How the input is read, for the facts and the graph alike. What is left to its default is undefined. */
export type Reading = Pick<
  Options<"graph">,
  "lang" | "from" | "lines" | "date" | "textField" | "idField" | "dateField"
>;

/** How the facts are cut and worded. */
export type Cutting = Pick<Options<"extract">, "resolve" | "profile" | "implicitSubjects" | "intransitives">;

const PROFILES: Readonly<Record<ProfileName, string>> = {
  standard: "The preposition opens the second argument.",
  relational: "The preposition ends the relation.",
  exhaustive: "Every valid shorter and longer cut of a fact.",
  clausal: "One tuple a predicate, with all its arguments.",
  minimal: "The shortest slots that keep the fact true.",
};

const FIELDS = [
  ["textField", "Text field", "text"],
  ["idField", "Id field", "id"],
  ["dateField", "Date field", "date"],
] as const;

const AUTOMATIC = ["", "automatic"] as const;

interface Props<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function ReadingForm({ value, onChange }: Props<Reading>): VNode {
  return (
    <div class="row">
      <Choice
        label="Language"
        value={value.lang ?? ""}
        options={[AUTOMATIC, ...LANGUAGES.map((code) => [code, nameOfLanguage(code)] as const)]}
        onChange={(lang) => onChange({ ...value, lang: lang || undefined })}
      />
      <label class="field" title="What “yesterday” and “last year” count from">
        Date of the text
        <input
          type="date"
          min="1000-01-01"
          max="9999-12-31"
          defaultValue={value.date}
          onChange={({ currentTarget: box }) =>
            onChange({ ...value, date: (box.validity.valid && box.value) || undefined })
          }
        />
      </label>
      <Choice
        label="Read as"
        value={value.from ?? ""}
        options={[AUTOMATIC, ...TEXT_FORMATS, ["conllu", "parses"]]}
        onChange={(from) => onChange({ ...value, from: from || undefined })}
      />
      {FIELDS.map(([name, label, usual]) => (
        <label key={name} class="field" title="In a table, or in JSON records">
          {label}
          <input
            size={7}
            maxLength={200}
            placeholder={usual}
            defaultValue={value[name]}
            onChange={(event) => onChange({ ...value, [name]: event.currentTarget.value.trim() || undefined })}
          />
        </label>
      ))}
      <Check
        label="One sentence a line"
        checked={!!value.lines}
        onChange={(on) => onChange({ ...value, lines: on || undefined })}
      />
    </div>
  );
}

export function CuttingForm({ value, onChange }: Props<Cutting>): VNode {
  const { profile = "standard" } = value;
  const check = (label: string, name: Exclude<keyof Cutting, "profile">): VNode => (
    <Check label={label} checked={!!value[name]} onChange={(on) => onChange({ ...value, [name]: on })} />
  );
  return (
    <div class="row">
      <Choice
        label="Profile"
        value={profile}
        options={Object.keys(PROFILES) as ProfileName[]}
        // Unnamed, as in the command, so that a format with a profile of its own has it.
        onChange={(name) => onChange({ ...value, profile: name === "standard" ? undefined : name })}
      />
      <p class="check note">{PROFILES[profile]}</p>
      {check("Resolve pronouns and dates", "resolve")}
      {check("Supply dropped subjects", "implicitSubjects")}
      {check("Keep verbs with only a subject", "intransitives")}
    </div>
  );
}
