import { Moon, Sun } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as t from "#messages/shell";
import { slot } from "../../storage";

const remembered = slot("localStorage", "theme");

/** The page follows the system's theme until the player picks one. */
export function ThemeButton(): VNode {
  const [chosen, setChosen] = useState(remembered.read);
  useLayoutEffect(() => {
    if (chosen) document.documentElement.dataset.theme = chosen;
    remembered.write(chosen);
  }, [chosen]);
  const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const next = dark ? "light" : "dark";
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={dark ? t.lightTheme : t.darkTheme}
      onClick={() => setChosen(next)}
    >
      {dark ? <Sun /> : <Moon />}
    </button>
  );
}
