/** Tells its listeners that something happened. */
export class Signal<T> {
  readonly #listeners = new Set<(value: T) => void>();

  readonly subscribe = (listener: (value: T) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  emit(value: T): void {
    for (const listener of this.#listeners) listener(value);
  }
}

/** A value that tells its listeners when it is replaced. */
export class Observable<T> {
  readonly #changed = new Signal<T>();
  readonly subscribe = this.#changed.subscribe;

  constructor(private current: T) {}

  readonly get = (): T => this.current;

  set(value: T): void {
    if (value === this.current) return;
    this.current = value;
    this.#changed.emit(value);
  }
}
