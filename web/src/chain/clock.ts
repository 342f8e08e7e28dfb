/**
 * The chain's time: the latest that anything has shown it to be, run on by a timer that the device's date
 * cannot move. A node that lags therefore never turns it back.
 */
export class ChainClock {
  private offsetMs = Number.NEGATIVE_INFINITY;

  /** Zero until a time has been observed. */
  nowMs(): number {
    return Math.max(0, performance.now() + this.offsetMs);
  }

  /** Takes note that the time is now at least `timeMs`. */
  observe(timeMs: number): void {
    if (timeMs > this.nowMs()) this.offsetMs = timeMs - performance.now();
  }

  /**
   * Shows up a node that lags from the first request. The device's date or the web host's may be wrong,
   * so only the earlier of the two counts.
   */
  observeHostDate(hostMs: number): void {
    this.observe(Math.min(hostMs, Date.now()));
  }
}
