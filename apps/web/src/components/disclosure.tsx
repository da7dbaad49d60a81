import type { ComponentChildren, JSX } from 'preact';
import { useEntryState } from '../state/navigation.ts';
import { useNarrowLayout } from '../state/use-narrow-layout.ts';

/** A part of a sidebar. In the narrow layout the sidebar precedes the text, so its parts start collapsed. */
export function Disclosure({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setIsOpen] = useEntryState(`disclosure ${title}`, !useNarrowLayout());
  const toggleOpen = (event: Event): void => {
    event.preventDefault();
    setIsOpen(!isOpen);
  };
  return (
    <details class="disclosure" open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is interactive. */}
      <summary onClick={toggleOpen}>
        <h2 class="label">{title}</h2>
      </summary>
      {children}
    </details>
  );
}
