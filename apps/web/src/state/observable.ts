import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that is shared by the whole page. */
export class Observable<T> {
  value: T;
  private readonly listeners = new Set<() => void>();

  constructor(value: T) {
    this.value = value;
  }

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  /** Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useObservable<T>(observable: Observable<T>): T {
  const [, setRenderedValue] = useState(observable.value);
  useLayoutEffect(() => observable.subscribe(() => setRenderedValue(observable.value)), [observable]);
  return observable.value;
}
