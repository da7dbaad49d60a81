const STORAGE_KEY = 'termwise-token';

/** The token is in `localStorage`, which is scoped to one origin. A cookie would be sent to every port of the host. */
let token = accessStorage((storage) => storage.getItem(STORAGE_KEY)) ?? undefined;

/** A browser that blocks site data throws on any access. The token then lasts until the page is closed. */
function accessStorage<T>(operation: (storage: Storage) => T): T | undefined {
  try {
    return operation(localStorage);
  } catch {
    return undefined;
  }
}

export function getToken(): string | undefined {
  return token;
}

export function setToken(value: string | undefined): void {
  token = value;
  accessStorage((storage) => (value ? storage.setItem(STORAGE_KEY, value) : storage.removeItem(STORAGE_KEY)));
}

/** Returns the token of the link that `termwise serve` prints, and removes it from the address bar and the history. */
export function takeTokenFromUrl(): string | null {
  const urlToken = new URLSearchParams(location.hash.slice(1)).get('token');
  if (urlToken) history.replaceState(history.state, '', location.pathname + location.search);
  return urlToken;
}
