import type { JSX } from 'preact';

/** A decorative bar for a number shown next to it. `fraction` is clamped to the range 0 to 1. */
export function Bar({ fraction }: { fraction: number }): JSX.Element {
  return (
    <svg class="bar" aria-hidden="true">
      <rect width={`${Math.max(0, Math.min(1, fraction || 0)) * 100}%`} height="100%" />
    </svg>
  );
}
