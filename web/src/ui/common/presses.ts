import { signal } from "@preact/signals";
import { options, type RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DOUBLE_TAP_MS, type Tap, wouldCatch } from "../../input/guard";

/** A press that lasts longer is a drag or a hold, and the page moves on. */
const LONGEST_PRESS_MS = 500;

const lastTap = signal<Tap<Element>>();

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest("button, a") : null;
}

/** Browsers drop a click whose control moves or is replaced on the way, so nothing is drawn during one. */
function holdStillUnderPresses(): void {
  let isHeld = false;
  let draw: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function drawUnlessHeld(): void {
    if (isHeld) return;
    const waiting = draw;
    draw = undefined;
    waiting?.();
  }
  function release(): void {
    isHeld = false;
    queueMicrotask(drawUnlessHeld);
  }
  options.debounceRendering = (render) => {
    draw = render;
    queueMicrotask(drawUnlessHeld);
  };
  addEventListener("pointerdown", (event) => {
    if (!controlOf(event)) return;
    isHeld = true;
    clearTimeout(timer);
    timer = setTimeout(release, LONGEST_PRESS_MS);
  });
  addEventListener("click", release);
  addEventListener("pointercancel", release);
}

/** Call it once, before anything is drawn. */
export function watchPresses(): void {
  holdStillUnderPresses();
  addEventListener("click", (event) => {
    const control = event.composedPath().find((node) => node instanceof HTMLButtonElement);
    // A key press has no count of clicks, and no place.
    if (!control || event.detail === 0 || control.ariaDisabled === "true") return;
    const tap = { x: event.clientX, y: event.clientY, control };
    lastTap.value = tap;
    setTimeout(() => {
      if (lastTap.peek() === tap) lastTap.value = undefined;
    }, DOUBLE_TAP_MS);
  });
}

/** Whether a control has just come under a finger that pressed something else. Without `ref` it never has. */
export function useGuard(ref: RefObject<Element | null> | undefined): boolean {
  const tap = ref && lastTap.value;
  const [caught, setCaught] = useState<Tap<Element>>();
  useLayoutEffect(() => {
    const control = ref?.current;
    // A dialog opens in its own effect, which runs after those of the buttons in it.
    queueMicrotask(
      () => control && wouldCatch(control, control.getBoundingClientRect(), tap) && setCaught(tap),
    );
  }, [ref, tap]);
  return tap !== undefined && caught === tap;
}

/** Shows that a press was heard and turned down. Nothing moves, so it suits a player who wants no motion. */
export function showRefusal(control: Element): void {
  control.animate([{ boxShadow: "inset 0 0 0 3px var(--danger)" }, {}], { duration: 700, easing: "ease-in" });
}
