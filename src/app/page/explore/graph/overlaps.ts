import type { Position } from "cytoscape";

/** The room that a node takes with its label, by its middle and its size. */
export interface Room {
  readonly middle: Position;
  readonly size: Position;
}

const AXES = ["x", "y"] as const;
const ROUNDS = 60;
const GAP = 4;

/** Moves two rooms that overlap the shortest way apart. */
function part(a: Room, b: Room): void {
  const overlap = (axis: "x" | "y"): number =>
    (a.size[axis] + b.size[axis]) / 2 + GAP - Math.abs(a.middle[axis] - b.middle[axis]);
  const axis = overlap("x") < overlap("y") ? "x" : "y";
  const step = (Math.max(overlap(axis), 0) / 2) * (a.middle[axis] < b.middle[axis] ? 1 : -1);
  a.middle[axis] -= step;
  b.middle[axis] += step;
}

/** Moves rooms off each other, as far as a frame allows. A layout that was squeezed into the view needs this. */
export function separate(rooms: readonly Room[], least: Position, most: Position): void {
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, room] of rooms.entries()) for (const other of rooms.slice(0, i)) part(room, other);
    for (const { middle, size } of rooms) {
      for (const axis of AXES) {
        middle[axis] = Math.min(Math.max(middle[axis], least[axis] + size[axis] / 2), most[axis] - size[axis] / 2);
      }
    }
  }
}
