/** Calls of the module's functions, in a form that can be sent to a worker. */

import * as solver from "../../../build/solver/solver";

export type * from "../../../build/solver/solver";

type Functions = Omit<typeof solver, "default" | "initSync">;
export type Name = keyof Functions;
export type Question<K extends Name = Name> = [K, ...Parameters<Functions[K]>];
export type Reply<K extends Name = Name> =
  { answer: ReturnType<Functions[K]>; error?: undefined } | { answer?: undefined; error: string };

/** Answers on this thread. The page's own asks only about the rules, which takes no time. */
export function ask<K extends Name>(name: K, ...values: Parameters<Functions[K]>): Reply<K> {
  try {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every function is needed
    return { answer: Reflect.apply(solver[name], undefined, values) };
  } catch (cause) {
    // After a crash, the module cannot be trusted with another question.
    if (cause instanceof WebAssembly.RuntimeError || !(cause instanceof Error)) throw cause;
    return { error: cause.message };
  }
}
