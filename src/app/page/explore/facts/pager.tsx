import type { VNode } from "preact";

/** Pages count from 1. */
export function Pager({ page, pages, onTurn }: { page: number; pages: number; onTurn: (page: number) => void }): VNode {
  return (
    <nav class="pager" aria-label="Pages">
      <button type="button" disabled={page === 1} onClick={() => onTurn(page - 1)}>
        Previous
      </button>
      <input
        type="number"
        aria-label="Page"
        min="1"
        max={pages}
        value={page}
        onChange={(event) => onTurn(Math.min(Math.max(Math.round(event.currentTarget.valueAsNumber) || 1, 1), pages))}
      />
      <span class="note">of {pages}</span>
      <button type="button" disabled={page === pages} onClick={() => onTurn(page + 1)}>
        Next
      </button>
    </nav>
  );
}
