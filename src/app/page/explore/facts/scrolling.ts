const MARGIN = 24;

/** Scrolls a pane, and never the window, as little as brings some elements into view. False if they do not fit. */
export function reveal(pane: Element, elements: Iterable<Element>): boolean {
  const boxes = Array.from(elements, (element) => element.getBoundingClientRect());
  if (boxes.length === 0) return true;
  const frame = pane.getBoundingClientRect();
  const above = Math.min(...boxes.map(({ top }) => top)) - frame.top - MARGIN;
  const below = Math.max(...boxes.map(({ bottom }) => bottom)) - frame.bottom + MARGIN;
  pane.scrollTop += Math.min(above, Math.max(below, 0));
  return below <= above;
}
