import { useLayoutEffect, useState } from "preact/hooks";

/** A value outside the components, which are drawn again when it changes. */
export class Store<T> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  use(): T {
    return useStore(this.listeners, () => this.value);
  }
}

function useStore<T>(listeners: Set<() => void>, read: () => T): T {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = (): void => redraw({});
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listeners]);
  return read();
}
