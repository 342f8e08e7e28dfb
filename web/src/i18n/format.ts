import { locale } from "./locale";

// Values in the page's language. Times are in seconds, as the chain's are.

const UNITS = [
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
  [1, "second"],
] as const;

type Unit = (typeof UNITS)[number];
const SECOND: Unit = UNITS[3];

/** A string of digits keeps all of them. */
export function number(value: number | `${number}`, options?: Intl.NumberFormatOptions): string {
  return new Intl.NumberFormat(locale, options).format(value);
}

/** A gain or a loss: "+15". */
export function signed(value: number): string {
  return number(value, { signDisplay: "exceptZero" }).replace("-", "−");
}

/** An exact length of time, in the largest unit that divides it: "90 seconds". */
export function duration(seconds: number, unitDisplay: "long" | "short" | "narrow" = "long"): string {
  const [length, unit] = UNITS.find(([length]) => seconds % length === 0) ?? SECOND;
  return number(seconds / length, { style: "unit", unit, unitDisplay });
}

/** How far off a moment is, in whole units: "in 2 hours", or "5 minutes ago" when negative. */
export function fromNow(seconds: number, style: Intl.RelativeTimeFormatStyle = "long"): string {
  const [length, unit] = UNITS.find(([length]) => Math.abs(seconds) >= length) ?? SECOND;
  const format = new Intl.RelativeTimeFormat(locale, {
    style,
    numeric: unit === "second" ? "auto" : "always",
  });
  return format.format(Math.trunc(seconds / length), unit);
}

/** A moment in the player's time zone. */
export function dateTime(
  seconds: number,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" },
): string {
  return new Date(seconds * 1000).toLocaleString(locale, options);
}

/** "a, b, and c" */
export function list(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(locale, { type }).format(items);
}
