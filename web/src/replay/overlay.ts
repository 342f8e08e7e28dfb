import { signal } from "@preact/signals";
import { type Mark, markAt, type Stones } from "../game/model";
import { switchedBy } from "../switches";
import type { Finding } from "./review";

export const showNumbers = switchedBy("move-numbers", false);

/** The finding of a review whose line is on the board. */
export const shownFinding = signal<Finding>();

export interface Overlay {
  labels: ReadonlyMap<number, string>;
  ghosts: ReadonlyMap<number, Mark>;
}

function numbered(cells: number[]): Map<number, string> {
  return new Map(cells.map((cell, index) => [cell, String(index + 1)]));
}

/** What the board draws over the first `shown` stones: a review's line, or else their numbers. */
export function overlayOf(stones: Stones, shown: number): Overlay {
  const finding = shownFinding.value;
  const line = finding?.after === shown ? finding.line : [];
  const numbers = showNumbers.value ? stones.moves.slice(0, shown) : [];
  return {
    labels: numbered(line.length > 0 ? line : numbers),
    ghosts: new Map(line.map((cell, index) => [cell, markAt(stones, shown + index)])),
  };
}
