import type { ComponentChildren, JSX } from 'preact';

export function Notice({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading({ children }: { children: string }): JSX.Element {
  return (
    <p class="loading" role="status" aria-busy="true">
      {children}
    </p>
  );
}
