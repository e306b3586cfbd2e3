import { useLayoutEffect, useState } from "preact/hooks";

/** A value outside the components, which are drawn again when it changes. */
export class Store<T> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: T) {}

  get(): T {
    return this.value;
  }

  set(value: T): void {
    if (value === this.value) return;
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  use(): T {
    const [, redraw] = useState({});
    useLayoutEffect(() => {
      const listener = (): void => redraw({});
      this.listeners.add(listener);
      return () => void this.listeners.delete(listener);
    }, []);
    return this.value;
  }
}
