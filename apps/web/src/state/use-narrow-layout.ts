import { Observable, useObservable } from './observable.ts';

/** The breakpoint of the style sheets. */
const mediaQuery = matchMedia('(width < 56rem)');
const isNarrow = new Observable(mediaQuery.matches);
mediaQuery.addEventListener('change', ({ matches }) => isNarrow.set(matches));

export function useNarrowLayout(): boolean {
  return useObservable(isNarrow);
}
