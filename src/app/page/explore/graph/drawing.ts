// Draws a network with cytoscape. The page loads this file when a graph is first shown.

import cytoscape, { type Core, type StylesheetJson } from "cytoscape";
import fcose, { type FcoseLayoutOptions } from "cytoscape-fcose";
import { hasName, NODE_TYPES } from "../../../../graph/graph.js";
import type { Choice, Network } from "./network.js";
import { separate } from "./overlaps.js";

cytoscape.use(fcose);

const LABEL_WIDTH = 110;
const MAX_LABEL = 40;
/** About what a letter of an arrow's label takes, and what the arrow needs beside them. */
const LETTER_WIDTH = 6.5;
const ARROW_ROOM = 44;
/** Room for the labels of the outermost nodes. */
const MARGIN = { x: LABEL_WIDTH / 2 + 4, top: 84, bottom: 60 };
/** What no name may reach into: the edges of the view, and its note and button at the top. */
const EDGE = 4;
const HEADER = 44;
/** How far a small graph is spread to fill the view. */
const MAX_STRETCH = 2;

/** A canvas knows no style sheets, so the colours are read from the container. */
function styleOf(container: HTMLElement): StylesheetJson {
  const colour = (name: string): string => {
    container.style.color = `var(--${name})`;
    return getComputedStyle(container).color;
  };
  const [ink, soft, card, red, purple] = ["ink", "soft", "card", "red", "purple"].map(colour);
  const label = {
    label: "data(label)",
    "font-family": "system-ui, sans-serif",
    "text-wrap": "wrap",
    "text-max-width": `${LABEL_WIDTH}px`,
    "text-outline-color": card,
    "text-outline-width": 2.5,
    "text-events": "yes",
    "z-index-compare": "manual",
  } as const;
  const line = (hue: string) => ({ color: hue, "line-color": hue, "target-arrow-color": hue });
  return [
    {
      selector: "node",
      style: {
        ...label,
        color: ink,
        "font-size": 13,
        "z-index": 1,
        "text-valign": "bottom",
        "text-margin-y": 3,
        width: "data(size)",
        height: "data(size)",
      },
    },
    ...NODE_TYPES.map((type) => ({ selector: `node.${type}`, style: { "background-color": colour(type) } })),
    { selector: "node.above", style: { "text-valign": "top", "text-margin-y": -3 } },
    { selector: "node.named", style: { "font-weight": "bold" } },
    {
      selector: "edge",
      style: {
        ...label,
        ...line(soft),
        "font-size": 12,
        "text-rotation": "autorotate",
        width: 1.2,
        "curve-style": "bezier",
        "control-point-step-size": 56,
        "target-arrow-shape": "triangle",
      },
    },
    { selector: "edge.cramped", style: { "text-opacity": 0, "text-events": "no" } },
    { selector: "edge.pointed, edge.chosen", style: { color: ink, "text-opacity": 1, "z-index": 2 } },
    // Above all else, since a name that hid the "not" would turn the fact round.
    {
      selector: "edge.negated",
      style: { ...line(red), "target-arrow-shape": "triangle-tee", "text-opacity": 1, "z-index": 3 },
    },
    { selector: "edge.claim", style: { ...line(purple), "line-style": "dashed" } },
    { selector: "edge.aside", style: { "line-style": "dotted", "target-arrow-shape": "none" } },
    { selector: "node.chosen", style: { "border-width": 3, "border-color": ink } },
    { selector: "edge.chosen", style: { width: 3, "font-weight": "bold" } },
    { selector: ".faded", style: { opacity: 0.25 } },
  ];
}

/** Cut after a word. The list beside the drawing has the whole name. */
const shortened = (name: string): string =>
  name.length > MAX_LABEL ? `${name.slice(0, MAX_LABEL).replace(/ \S*$/, "")}…` : name;

export class Drawing {
  private readonly cy: Core;
  private readonly container: HTMLElement;

  constructor(container: HTMLElement, onChoose: (choice: Choice | undefined) => void) {
    this.container = container;
    this.cy = cytoscape({ container, style: styleOf(container), minZoom: 0.4, maxZoom: 3, autounselectify: true });
    this.cy.on("tap", ({ target }) => onChoose(target.data("choice")));
    this.cy.on("mouseover mouseout", "*", ({ type, target }) => {
      container.classList.toggle("pointing", type === "mouseover");
      target.toggleClass("pointed", type === "mouseover");
    });
    this.cy.on("dragfree", () => this.hideCrampedLabels());
  }

  show({ nodes, links }: Network): void {
    const { cy } = this;
    cy.elements().remove();
    for (const node of nodes) {
      const size = Math.min(10 + 4 * Math.sqrt(node.mentions), 30);
      const label = node.type === "event" ? "" : shortened(node.name);
      cy.add({
        data: { id: node.id, label, size, choice: node },
        classes: [node.type, hasName(node) ? "named" : "plain"],
      });
    }
    for (const link of links) {
      const { source, target, label, kind } = link;
      cy.add({ data: { source, target, label, choice: link }, classes: kind });
    }
    if (nodes.length === 0) return;
    const layout: FcoseLayoutOptions = {
      name: "fcose",
      quality: "proof",
      animate: false,
      fit: false,
      nodeDimensionsIncludeLabels: true,
      idealEdgeLength: 150,
      nodeRepulsion: 12_000,
    };
    cy.layout(layout).run();
    this.fit();
  }

  /** Moves the nodes to fill the view. To zoom out instead would make the labels too small to read. */
  fit(): void {
    const { cy } = this;
    cy.resize();
    const room = { x: cy.width() - 2 * MARGIN.x, y: cy.height() - MARGIN.top - MARGIN.bottom };
    if (room.x <= 0 || room.y <= 0) return;
    const spread = (axis: "x" | "y") => {
      const places = cy.nodes().map((node) => node.position(axis));
      const [least, most] = [Math.min(...places), Math.max(...places)];
      return { middle: (least + most) / 2, size: Math.max(most - least, 1) };
    };
    if (spread("x").size > spread("y").size !== room.x > room.y) {
      cy.nodes().positions((node) => ({ x: node.position("y"), y: node.position("x") }));
    }
    const [x, y] = (["x", "y"] as const).map((axis) => {
      const { middle, size } = spread(axis);
      return (place: number): number => room[axis] / 2 + (place - middle) * Math.min(room[axis] / size, MAX_STRETCH);
    });
    cy.nodes().positions((node) => ({ x: MARGIN.x + x(node.position("x")), y: MARGIN.top + y(node.position("y")) }));
    cy.viewport({ zoom: 1, pan: { x: 0, y: 0 } });
    this.placeNames();
    this.separateNames();
    this.hideCrampedLabels();
  }

  /** Brings out what is chosen, with its neighbours. */
  light(choice: Choice | undefined): void {
    const all = this.cy.elements().removeClass("chosen faded");
    const chosen = all.filter((element) => element.data("choice") === choice).addClass("chosen");
    if (chosen.nonempty())
      all.not(chosen.closedNeighborhood().union(chosen.edges().connectedNodes())).addClass("faded");
  }

  restyle(): void {
    this.cy.style(styleOf(this.container));
  }

  destroy(): void {
    this.cy.destroy();
  }

  /** A name goes on the side of its node that has fewer arrows. */
  private placeNames(): void {
    for (const node of this.cy.nodes()) {
      const below = node
        .neighborhood()
        .nodes()
        .map((other) => Math.sign(other.position("y") - node.position("y")));
      node.toggleClass("above", below.reduce((sum, side) => sum + side, 0) > 0);
    }
  }

  private separateNames(): void {
    const { cy } = this;
    const rooms = cy.nodes().map((node) => {
      const { x1, y1, w, h } = node.boundingBox();
      const from = { x: x1 + w / 2, y: y1 + h / 2 };
      return { node, from, middle: { ...from }, size: { x: w, y: h } };
    });
    separate(rooms, { x: EDGE, y: HEADER }, { x: cy.width() - EDGE, y: cy.height() - EDGE });
    for (const { node, from, middle } of rooms) node.shift({ x: middle.x - from.x, y: middle.y - from.y });
  }

  /** An arrow too short for its label shows it only when pointed at. */
  private hideCrampedLabels(): void {
    for (const edge of this.cy.edges()) {
      const [from, to] = [edge.source().position(), edge.target().position()];
      const needed = Math.min(LETTER_WIDTH * edge.data("label").length, LABEL_WIDTH) + ARROW_ROOM;
      edge.toggleClass("cramped", Math.hypot(to.x - from.x, to.y - from.y) < needed);
    }
  }
}
