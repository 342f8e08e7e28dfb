import { setTimeout as sleep } from "node:timers/promises";
import { answers, down, type Fault, isPush, losesReply } from "./proxy";
import { gate } from "./watching";

/** An error as nodeos writes it. */
export function nodeError(name: string, ...causes: string[]): Fault {
  const details = causes.map((message) => ({ message }));
  return answers(500, { code: 500, message: "Internal Service Error", error: { name, what: name, details } });
}

export const timesOut = nodeError("timeout_exception", "deadline exceeded");

/** Holds transactions until `count` have come, so that the node forecasts them all on one block. */
export function together(count: number): Fault {
  const all = gate();
  let held = 0;
  return (request, pass) => {
    if (!isPush(request)) return pass();
    if (++held === count) all.open();
    return all.opened.then(pass);
  };
}

/** The same numbers from 0 to 1 for the same seed, by Park and Miller's generator. */
export function dice(seed: number): () => number {
  let state = (Math.abs(seed) % 2_147_483_646) + 1;
  const roll = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  // A small seed's first number is small too.
  roll();
  return roll;
}

/** Spoils one transaction in four and one read in twenty, and delays one request in five by up to 1.5 s. */
export function unreliable(roll: () => number): Fault {
  const failures = [down, losesReply(), timesOut, losesReply(timesOut), losesReply(answers(504))];
  return async (request, pass) => {
    const [fails, failure, delays, delay] = [roll(), roll(), roll(), roll()];
    const halfDelay = () => sleep(delays < 0.2 ? delay * 750 : 0);
    const fault = fails < (isPush(request) ? 0.25 : 0.05) && failures[Math.floor(failure * failures.length)];
    await halfDelay();
    const reply = await (fault ? fault(request, pass) : pass());
    await halfDelay();
    return reply;
  };
}
