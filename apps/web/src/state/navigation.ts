/** The URL has the state that can be shared. The history entry has the rest: the position, and what is expanded. */
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { Observable, useObservable } from './observable.ts';
import {
  capturePosition,
  type Position,
  preserveFocusedControlPosition,
  restorePosition,
  scrollToTarget,
} from './position.ts';

/** A link opens a new view; a jump scrolls within one; a change updates one in place; history is Back or a reload. */
type NavigationCause = 'link' | 'jump' | 'change' | 'history';

interface EntryState {
  position?: Position;
  /** The values of `useEntryState`. */
  values?: Record<string, unknown>;
}

const POSITION_SAVE_DELAY_MS = 200;

const currentLocation = new Observable({
  params: new URLSearchParams(location.search),
  cause: 'history' as NavigationCause,
});
const entryValues = new Observable(getEntryState().values ?? {});

function getEntryState(): EntryState {
  return history.state ?? {};
}

function savePosition(): void {
  history.replaceState({ ...getEntryState(), position: capturePosition() }, '');
}

function publishLocation(cause: NavigationCause): void {
  entryValues.set(getEntryState().values ?? {});
  currentLocation.set({ params: new URLSearchParams(location.search), cause });
}

export function startNavigation(): void {
  history.scrollRestoration = 'manual';
  let saveTimer: number | undefined;
  // When Back is pressed, the entry that it leaves can no longer be written, so the position is saved as it changes.
  const scheduleSave = (): void => {
    clearTimeout(saveTimer);
    saveTimer = window.setTimeout(savePosition, POSITION_SAVE_DELAY_MS);
  };
  for (const type of ['scroll', 'focusin']) addEventListener(type, scheduleSave);
  addEventListener('beforeunload', savePosition);
  addEventListener('click', handleLinkClick);
  addEventListener('popstate', () => {
    clearTimeout(saveTimer);
    publishLocation('history');
  });
}

/** Returns the URL's parameters, as a new object after each navigation, and positions the view. */
export function useLocation(): URLSearchParams {
  const { params, cause } = useObservable(currentLocation);
  useLayoutEffect(() => {
    const { position } = getEntryState();
    if (cause === 'history' && position) restorePosition(position);
    else if (cause !== 'change') scrollToTarget();
    // Keyboard and screen reader focus moves to the new content, as it does after a page load.
    if (cause === 'link') document.querySelector('main')?.focus({ preventScroll: true });
  }, [params]);
  return params;
}

/** Changes the URL without a page load. `replace` overwrites the current history entry instead of adding one. */
export function navigate(href: string, { replace = false, cause = 'change' as NavigationCause } = {}): void {
  const state: EntryState = cause === 'link' ? {} : { values: entryValues.value };
  if (replace || new URL(href, location.href).href === location.href) history.replaceState(state, '', href);
  else {
    savePosition();
    history.pushState(state, '', href);
  }
  if (cause === 'change') preserveFocusedControlPosition();
  publishLocation(cause);
}

/** Like `useState`, but the value belongs to the history entry, so it survives Back and a reload. */
export function useEntryState<T>(key: string, initialValue: T): [T, (value: T) => void] {
  const values = useObservable(entryValues);
  const setValue = (value: T): void => {
    entryValues.set({ ...entryValues.value, [key]: value });
    history.replaceState({ ...getEntryState(), values: entryValues.value }, '');
  };
  return [(values[key] as T | undefined) ?? initialValue, setValue];
}

/** A link's `data-cause` attribute overrides the cause `link`. */
function handleLinkClick(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  const href = link?.getAttribute('href');
  const hasModifierKey = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!href || !/^(\?|\.\/$)/.test(href) || hasModifierKey || event.defaultPrevented) return;
  event.preventDefault();
  navigate(href, { cause: (link?.dataset.cause as NavigationCause | undefined) ?? 'link' });
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} – Termwise` : 'Termwise';
  }, [title]);
}
