import type { VNode } from "preact";
import { ALT_MODES, RELATION_SETS, VARIANTS } from "../../../score/choices.js";
import { looksParsed } from "../../../score/parsed.js";
import type { ScoringTask } from "../../../score/tasks.js";
import type { TripleMeasure } from "../../../score/triples/scorer.js";
import type { Request } from "../../server/requests.js";
import { Check, Choice } from "../controls.js";

export interface Settings extends Pick<Request<"score">, "scenario" | "alt" | "variant" | "relations" | "skipMissing"> {
  readonly task: ScoringTask;
  /** None means the task's usual ones. */
  readonly measures: string[];
}

const MEASURES: Readonly<Record<ScoringTask, readonly string[]>> = {
  triples: [
    "exact",
    "partial",
    "exact-joined",
    "carb",
    "carb-folded",
    "benchie",
    "iberlef-exact",
    "iberlef-partial",
  ] satisfies TripleMeasure[],
  entities: ["harem", "harem-identification"],
  relations: [],
  chunks: ["accuracy", "span"],
  parse: ["las", "uas", "upos"],
};

const BIO_MEASURES = ["span", "accuracy"];

const SCENARIOS = {
  "2": "places, people, organisations and times",
  "3": "all but times and values, by category",
  "4": "all, down to types",
  "5": "places",
  "6": "all but abstractions and things",
};

export const isXml = (text: string): boolean => /^\s*<(\?xml|!DOCTYPE|!--|colHAREM|DOC)/.test(text);

/** The task that a gold file is for. XML may hold entities or relations, so either choice stays. */
export function taskOf(gold: string, chosen: ScoringTask): ScoringTask {
  const start = gold.slice(0, 4096);
  if (isXml(gold)) return chosen === "relations" ? chosen : "entities";
  if (looksParsed(start.split(/\r?\n/).slice(0, -1))) return start.includes("NPL=") ? "chunks" : "parse";
  return /^(\S+[ \t]){1,3}(O|B-[A-Z]+)(\t\S+)*\r?$/m.test(start) ? "entities" : "triples";
}

interface Props {
  readonly settings: Settings;
  /** The measures of the scores that are shown. */
  readonly used: readonly string[];
  /** Whether the gold has entities in BIO, where nothing of HAREM applies. */
  readonly isBio: boolean;
  readonly onChange: (settings: Settings) => void;
}

export function SettingsForm({ settings, used, isBio, onChange }: Props): VNode {
  const { task, scenario = "", alt = "strict", variant = "documented", relations = "all" } = settings;
  const set = (change: Partial<Settings>): void => onChange({ ...settings, ...change });
  const offered = isBio ? BIO_MEASURES : MEASURES[task];
  const measures = settings.measures.length > 0 ? settings.measures : used;
  const toggle = (name: string, on: boolean): void =>
    set({ measures: offered.filter((other) => (other === name ? on : measures.includes(other))) });
  return (
    <>
      <Choice
        label="Task"
        value={task}
        options={Object.keys(MEASURES) as ScoringTask[]}
        onChange={(task) => onChange({ task, measures: [] })}
      />
      {offered.length > 0 && (
        <fieldset class="field">
          <legend>Measures</legend>
          <div class="checks">
            {offered.map((name) => (
              <Check key={name} label={name} checked={measures.includes(name)} onChange={(on) => toggle(name, on)} />
            ))}
          </div>
        </fieldset>
      )}
      {task === "entities" && !isBio && (
        <>
          <label class="field">
            HAREM scenario
            <input
              list="scenarios"
              placeholder="all; 2 to 6; or PESSOA:LOCAL"
              maxLength={500}
              value={scenario}
              onInput={({ currentTarget: { value } }) => set({ scenario: value.trim() ? value : undefined })}
            />
          </label>
          <datalist id="scenarios">
            {Object.entries(SCENARIOS).map(([value, label]) => (
              <option key={value} value={value} label={label} />
            ))}
          </datalist>
          <div class="row">
            <Choice label="ALT mode" value={alt} options={ALT_MODES} onChange={(alt) => set({ alt })} />
            <Choice label="Variant" value={variant} options={VARIANTS} onChange={(variant) => set({ variant })} />
          </div>
        </>
      )}
      {task === "relations" && (
        <Choice
          label="Relations"
          value={relations}
          options={RELATION_SETS}
          onChange={(relations) => set({ relations })}
        />
      )}
      {(task === "relations" || (task === "entities" && !isBio)) && (
        <Check
          label="Leave out documents that a run lacks"
          checked={settings.skipMissing === true}
          onChange={(skipMissing) => set({ skipMissing })}
        />
      )}
    </>
  );
}
