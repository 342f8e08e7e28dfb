import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import * as t from "#messages/common";

/** A view whose code is fetched when it is first shown, so that the first view stays small. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  meanwhile: VNode | null = <p class="loading">{t.loading}</p>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed">();

  async function fetchView(): Promise<void> {
    if (typeof loaded.peek() === "function") return;
    loaded.value = await load().catch(() => "failed" as const);
  }

  return function OnDemand(props: Props): VNode | null {
    useEffect(() => void fetchView(), []);
    const View = loaded.value;
    if (!View) return meanwhile;
    if (View !== "failed") return <View {...props} />;
    // Browsers remember a failed import until the page is loaded again.
    return (
      <p class="loading" role="alert">
        {t.partFailed}{" "}
        <button type="button" class="button" onClick={() => location.reload()}>
          {t.reload}
        </button>
      </p>
    );
  };
}
