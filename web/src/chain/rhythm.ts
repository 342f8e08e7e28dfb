export const BLOCK_MS = 500;
/** A page probes for this long after it loads, and after each wait on a short clock. */
export const PROBING_MS = 16_000;
/** A producer makes twelve blocks in a row, and sends each a little sooner than the one before. */
const ROUND = 12;
/** By how much, under the defaults of Leap 5 and Spring, and of Leap 4. */
const HASTES_MS = [37.5, 50];
/** Arrivals vary by about this much either way, so knowing them better is no use. */
const JITTER_MS = 30;

/** If producers have this haste, a block can be read from `least` to `most` after its sending. */
interface Fit {
  haste: number;
  least: number;
  most: number;
}

const UNKNOWN: Fit[] = HASTES_MS.map((haste) => ({ haste, least: -Infinity, most: Infinity }));

/** When the block of a slot is sent, in chain time. Rounds start at multiples of six seconds. */
function sentAt({ haste }: Fit, slot: number): number {
  return slot * BLOCK_MS - ((slot % ROUND) + 1) * haste;
}

function isClose({ least, most }: Fit): boolean {
  return most - least <= JITTER_MS;
}

/** What is left of a fit once `slot` has been the newest at `askedAt`: nothing, if it cannot have been. */
function narrowed(fit: Fit, askedAt: number, slot: number): Fit[] {
  const least = Math.max(fit.least, askedAt - sentAt(fit, slot + 1));
  const most = Math.min(fit.most, askedAt - sentAt(fit, slot));
  if (least > most + 2 * JITTER_MS) return [];
  return [isClose(fit) ? fit : { ...fit, least, most }];
}

/** The first `momentOf` a slot that comes after `time`. */
function firstAfter(time: number, momentOf: (slot: number) => number): number {
  if (!Number.isFinite(momentOf(0))) return time + BLOCK_MS;
  let slot = Math.floor((time - momentOf(0)) / BLOCK_MS) - 1;
  // A timer can fire a little early, and must not then be set for the same block again.
  while (momentOf(slot) <= time + 5) slot++;
  return momentOf(slot);
}

/**
 * When new blocks show at one node, by `performance.now()`. Each `get_info` falls between two arrivals, and so
 * bounds how long after its sending a block can be read. Where producers keep another rhythm, reads by this
 * one still come once a block.
 */
export class Rhythm {
  private fits = UNKNOWN;

  get isKnown(): boolean {
    return this.fits.every(isClose);
  }

  /** A request sent at `askedAt` found the block of `headMs` to be the newest. */
  observe(askedAt: number, headMs: number): void {
    const narrow = (fits: Fit[]) =>
      fits.flatMap((fit) => narrowed(fit, askedAt, Math.round(headMs / BLOCK_MS)));
    const left = narrow(this.fits);
    this.fits = left.length > 0 ? left : narrow(UNKNOWN);
  }

  /** The first moment after `time` at which a new block is sure to show. */
  nextBlock(time: number): number {
    const latest = (slot: number) => Math.max(...this.fits.map((fit) => sentAt(fit, slot) + fit.most));
    return firstAfter(time, (slot) => latest(slot) + JITTER_MS);
  }

  /** The first moment after `time` at which a `get_info` would halve what is unknown. */
  nextProbe(time: number): number {
    const fit = this.fits.find((fit) => !isClose(fit));
    return fit ? firstAfter(time, (slot) => sentAt(fit, slot) + (fit.least + fit.most) / 2) : time;
  }
}
