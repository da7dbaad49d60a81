/** Saves and restores the scroll position and the keyboard focus, although a view's content arrives in steps. */

export interface Position {
  scrollY: number;
  /** The height of `main`, which is reserved until the content has loaded. */
  height: number;
  /** A link's URL, or another control's index in `CONTROLS`. */
  focus?: string | number;
}

const CONTROLS = 'main :is(a, button, input, select, summary, textarea)';

let releasePin: (() => void) | undefined;

function getMain(): HTMLElement {
  return document.querySelector('main') as HTMLElement;
}

export function capturePosition(): Position {
  const element = document.activeElement;
  const controlIndex = [...document.querySelectorAll(CONTROLS)].indexOf(element as Element);
  const focus = controlIndex < 0 ? undefined : (element?.getAttribute('href') ?? controlIndex);
  return { scrollY, height: getMain().offsetHeight, focus };
}

export function restorePosition({ scrollY: savedY, height, focus }: Position): void {
  let isFocusRestored = focus === undefined;
  pinPosition(height, () => {
    scrollTo(0, savedY);
    if (isFocusRestored || document.querySelector('main [aria-busy="true"]')) return;
    const controls = [...document.querySelectorAll<HTMLElement>(CONTROLS)];
    const isInViewport = (element: Element): boolean => element.getBoundingClientRect().bottom > 0;
    const control =
      typeof focus === 'number'
        ? controls[focus]
        : controls.find((element) => element.getAttribute('href') === focus && isInViewport(element));
    control?.focus({ preventScroll: true });
    isFocusRestored = control !== undefined;
  });
}

/** Scrolls to the view's `.scroll-target` once it exists, and until then to the top. */
export function scrollToTarget(): void {
  pinPosition(0, () => {
    const target = document.querySelector('mark.scroll-target') ?? document.querySelector('.scroll-target');
    if (target) target.scrollIntoView({ block: target.matches('mark') ? 'center' : 'start' });
    else scrollTo(0, 0);
  });
}

/** Preserves the focused control's distance from the top of the viewport. */
export function preserveFocusedControlPosition(): void {
  const control = document.activeElement;
  if (!control?.matches(CONTROLS)) {
    pinPosition(0, () => {});
    return;
  }
  const { top } = control.getBoundingClientRect();
  pinPosition(getMain().offsetHeight, () => {
    if (control.isConnected) scrollBy(0, control.getBoundingClientRect().top - top);
  });
}

/** Runs `applyPosition` now and after each change to the content, until the user scrolls, clicks or types. */
function pinPosition(minHeight: number, applyPosition: () => void): void {
  releasePin?.();
  const main = getMain();
  const listeners = new AbortController();
  let pinnedY = 0;
  const reapplyPosition = (): void => {
    applyPosition();
    pinnedY = scrollY;
  };
  const observer = new MutationObserver(reapplyPosition);
  const removePin = (): void => {
    observer.disconnect();
    listeners.abort();
    document.body.style.overflowAnchor = '';
  };
  releasePin = removePin;
  main.style.minHeight = minHeight ? `${minHeight}px` : '';
  // The browser's own scroll anchoring would look like scrolling by the user.
  document.body.style.overflowAnchor = 'none';
  observer.observe(main, { childList: true, subtree: true, attributeFilter: ['aria-busy', 'class'] });
  const options = { signal: listeners.signal, capture: true };
  addEventListener('scroll', () => Math.abs(scrollY - pinnedY) > 1 && removePin(), options);
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, removePin, options);
  reapplyPosition();
}
