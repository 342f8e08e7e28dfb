import { expect, test } from "vitest";
import { BLOCK_MS, Rhythm } from "../../src/chain/rhythm";

// As nodeos sends them: twelve close together, then a wait for the next round.
test.each([462.5, 450])(
  "eight probes find blocks that come %d ms apart, and no read is too soon",
  (apart) => {
    const waits = [];
    for (let late = 0; late < 6000; late += 53) {
      const arrivals = Array.from(
        { length: 200 },
        (_, slot) => Math.floor(slot / 12) * 6000 - 500 + apart * ((slot % 12) + 1) + late,
      );
      const rhythm = new Rhythm();
      let time = 10_000;
      for (let probe = 0; probe <= 8; probe++) {
        rhythm.observe(time, arrivals.findLastIndex((arrival) => arrival <= time) * BLOCK_MS);
        time = rhythm.nextProbe(time + 2000);
      }
      expect(rhythm.isKnown).toBe(true);
      waits.push(...arrivals.slice(100, 124).map((arrival) => rhythm.nextBlock(arrival - 10) - arrival));
    }
    waits.sort((a, b) => a - b);
    expect(waits[waits.length >> 1]).toBeLessThan(100);
    // A read that came too soon would leave the block to the next one.
    expect(waits.at(-1)).toBeLessThan(BLOCK_MS / 2);
  },
);
