import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** Longer than a double tap, and than the time from seeing a control to pressing it. */
const STEADY_MS = 600;
const LOOK_MS = 100;
/** Hovering and pressing shift a control by less. */
const SLACK_PX = 12;

interface Sighting {
  left: number;
  top: number;
  scrolled: number;
  pageHeight: number;
  /** Hidden, or behind a dialog. */
  outOfReach: boolean;
}

function sight(element: Element): Sighting {
  const { left, top, width } = element.getBoundingClientRect();
  const dialog = document.querySelector("dialog[open]");
  return {
    left,
    top,
    scrolled: scrollY,
    pageHeight: document.documentElement.scrollHeight,
    outOfReach: width === 0 || (dialog !== null && !dialog.contains(element)),
  };
}

function hasMoved(before: Sighting, now: Sighting): boolean {
  // Scrolling is the player's own doing, unless a page that grew or shrank did it.
  const scrolled = now.pageHeight === before.pageHeight ? now.scrolled - before.scrolled : 0;
  const down = Math.min(Math.abs(now.top - before.top), Math.abs(now.top + scrolled - before.top));
  return down > SLACK_PX || Math.abs(now.left - before.left) > SLACK_PX;
}

export interface Steadiness<Target> {
  ref: RefObject<Target | null>;
  steady: boolean;
  /** Looks again, for the moment of a press. */
  isSteadyNow(): boolean;
}

/**
 * Whether a press on a control can have been aimed at it. It cannot just after the control has appeared,
 * moved, changed its meaning or come out from behind a dialog.
 */
export function useSteady<Target extends Element>(
  meaningOf: (control: Target) => string = () => "",
): Steadiness<Target> {
  const ref = useRef<Target>(null);
  const last = useRef<{ sighting: Sighting; meaning: string; unsettledAt: number }>(undefined);
  const [steady, setSteady] = useState(false);

  function isSteadyNow(): boolean {
    if (!ref.current) return false;
    const [before, now] = [last.current, performance.now()];
    const [sighting, meaning] = [sight(ref.current), meaningOf(ref.current)];
    const same = before?.meaning === meaning && !before.sighting.outOfReach && !sighting.outOfReach;
    const unsettledAt = same && !hasMoved(before.sighting, sighting) ? before.unsettledAt : now;
    last.current = { sighting, meaning, unsettledAt };
    const isSteady = now - unsettledAt >= STEADY_MS;
    setSteady(isSteady);
    return isSteady;
  }

  const look = useRef(isSteadyNow);
  look.current = isSteadyNow;
  useEffect(() => {
    look.current();
    // Whatever moves a control need not draw it again, so it is watched.
    const timer = setInterval(() => look.current(), LOOK_MS);
    return () => clearInterval(timer);
  }, []);

  return { ref, steady, isSteadyNow };
}
