import { loaded } from "./problems";

type Methods<Module> = {
  [Name in keyof Module]: Module[Name] extends (...parts: never[]) => Promise<unknown> ? Module[Name] : never;
};

/** Stands for an object whose code is fetched at the first call. `ready` holds what must answer at once. */
export function late<Module extends object, Ready extends object>(
  load: () => Promise<Module>,
  ready: Ready,
): Methods<Module> & Ready & { preload(): void } {
  let loading: Promise<Module> | undefined;
  const module = () => {
    loading ??= loaded(load());
    return loading;
  };
  // A failure shows at the first call.
  const known = { ...ready, preload: () => void module().catch(() => {}) };
  const method =
    (name: string | symbol) =>
    async (...parts: unknown[]) => {
      const target = await module();
      return Reflect.apply(Reflect.get(target, name) as () => unknown, target, parts);
    };
  return new Proxy(known, { get: (_, name) => Reflect.get(known, name) ?? method(name) }) as never;
}
