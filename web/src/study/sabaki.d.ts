declare module "@sabaki/sgf" {
  export interface Token {
    type: string;
    value: string;
  }

  export interface GameNode {
    data: Record<string, string[] | undefined>;
    children: GameNode[];
  }

  export function tokenizeIter(text: string): Iterable<Token>;
  export function parseTokens(tokens: Token[]): GameNode[];
}
