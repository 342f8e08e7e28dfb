import { count } from "../game/wording";

export function dateOf(seconds: number): string {
  return new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

export function roughly(seconds: number): string {
  const [minutes, hours] = [seconds / 60, seconds / 3600];
  if (hours >= 48) return count(Math.round(hours / 24), "day");
  return minutes >= 120 ? count(Math.round(hours), "hour") : count(Math.round(minutes), "minute");
}
