/** The longest gap between the halves of a double tap. */
export const DOUBLE_TAP_MS = 500;
/** How far its second half can land from its first. */
const SLACK_PX = 8;

export interface Tap<Control> {
  x: number;
  y: number;
  control: Control;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Whether the second half of `tap` would land on `control`, although its first half was for something else. */
export function wouldCatch<Control>(control: Control, box: Box, tap: Tap<Control> | undefined): boolean {
  if (!tap || tap.control === control) return false;
  const within = (from: number, point: number, to: number) =>
    from - SLACK_PX <= point && point <= to + SLACK_PX;
  return within(box.left, tap.x, box.right) && within(box.top, tap.y, box.bottom);
}
