// Made by scripts/languages-plugin.js.

declare module "virtual:languages" {
  const tags: string[];
  export default tags;
}

declare module "virtual:pages" {
  const pages: Record<string, () => Promise<unknown>>;
  export default pages;
}
