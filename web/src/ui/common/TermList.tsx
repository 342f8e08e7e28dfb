import type { VNode } from "preact";

/** Short terms in a row, which wraps between them. */
export function TermList({ terms }: { terms: string[] }): VNode {
  return (
    <span class="terms">
      {terms.map((term, index) => (
        <span key={term}>
          <span>{index < terms.length - 1 ? `${term} ·` : term}</span>{" "}
        </span>
      ))}
    </span>
  );
}
