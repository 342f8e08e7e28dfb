export const BLOCK_MS = 500;
/** A producer makes twelve blocks in a row. By default nodeos sends each this much sooner than the one before. */
const ROUND = 12;
const HASTE_MS = 37.5;
/** Arrivals vary by about this much, so knowing them better is no use. */
const JITTER_MS = 60;

/** When the block of a slot is sent, in chain time. Rounds start at multiples of six seconds. */
function sentAt(slot: number): number {
  return slot * BLOCK_MS - ((slot % ROUND) + 1) * HASTE_MS;
}

/**
 * When new blocks show at one node, by `performance.now()`. Each `get_info` falls between two arrivals, and so
 * bounds how long after its sending a block can be read. Where producers keep another rhythm, reads by this
 * one still come once a block.
 */
export class Rhythm {
  private least = Number.NEGATIVE_INFINITY;
  private most = Number.POSITIVE_INFINITY;

  get isKnown(): boolean {
    return this.most - this.least <= JITTER_MS;
  }

  /** A request sent at `askedAt` found the block of `headMs` to be the newest. */
  observe(askedAt: number, headMs: number): void {
    const slot = Math.round(headMs / BLOCK_MS);
    const [least, most] = [askedAt - sentAt(slot + 1), askedAt - sentAt(slot)];
    if (least > this.most + JITTER_MS || most < this.least - JITTER_MS)
      [this.least, this.most] = [least, most];
    else if (!this.isKnown)
      [this.least, this.most] = [Math.max(least, this.least), Math.min(most, this.most)];
  }

  /** The first moment after `time` at which a new block is sure to show. */
  nextBlock(time: number): number {
    return this.next(time, this.most + JITTER_MS / 2);
  }

  /** The first moment after `time` at which a `get_info` would halve what is unknown. */
  nextProbe(time: number): number {
    return this.isKnown ? time : this.next(time, (this.least + this.most) / 2);
  }

  private next(time: number, delay: number): number {
    if (!Number.isFinite(delay)) return time + BLOCK_MS;
    let slot = Math.floor((time - delay) / BLOCK_MS);
    // A timer can fire a little early, and must not then be set for the same block again.
    while (sentAt(slot) + delay <= time + 5) slot++;
    return sentAt(slot) + delay;
  }
}
