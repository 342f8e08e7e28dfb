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

/** What the board draws over the first `shown` stones: a review's line, or else their numbers and `suggested`. */
export function overlayOf(stones: Stones, shown: number, suggested: number[] = []): Overlay {
  const finding = shownFinding.value;
  const found = finding?.after === shown ? finding.line : undefined;
  const line = found ?? suggested;
  const played = showNumbers.value && !found ? stones.moves.slice(0, shown) : [];
  return {
    labels: numbered([...played, ...line]),
    ghosts: new Map(line.map((cell, index) => [cell, markAt(stones, shown + index)])),
  };
}
