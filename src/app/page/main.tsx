import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Explore } from "./explore/explore.js";
import { Score } from "./score/score.js";

const viewAsked = (): string => (location.hash === "#score" ? "score" : "explore");

/** Both views stay in the page, so that each keeps its files while the other is shown. */
function Page(): VNode {
  const [view, setView] = useState(viewAsked);
  useEffect(() => addEventListener("hashchange", () => setView(viewAsked())), []);
  const link = (name: string, title: string): VNode => (
    <a href={`#${name}`} aria-current={view === name ? "page" : undefined}>
      {title}
    </a>
  );
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width="24" height="24" />
          tripla
        </h1>
        <nav aria-label="Views">
          {link("explore", "Explore")}
          {link("score", "Score")}
        </nav>
        <a class="aside" href="api/openapi.json">
          OpenAPI
        </a>
      </header>
      <main class="explore" hidden={view !== "explore"}>
        <Explore isShown={view === "explore"} />
      </main>
      <main class="score" hidden={view !== "score"}>
        <Score />
      </main>
    </>
  );
}

// A dropped file would otherwise take the place of the page.
for (const name of ["dragover", "drop"] as const) {
  addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
render(<Page />, document.body);
