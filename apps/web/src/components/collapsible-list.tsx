import type { JSX } from 'preact';
import { useEntryState } from '../state/navigation.ts';

interface Props {
  /** Unique within the view. */
  name: string;
  class: string;
  /** The number of items that are visible while the list is collapsed. */
  collapsedLength: number;
  children: JSX.Element[];
}

export function CollapsibleList({ name, class: className, collapsedLength, children }: Props): JSX.Element {
  const [isExpanded, setIsExpanded] = useEntryState(`list ${name}`, false);
  const hiddenCount = children.length - collapsedLength;
  return (
    <>
      <ul class={className}>{isExpanded || hiddenCount < 2 ? children : children.slice(0, collapsedLength)}</ul>
      {hiddenCount >= 2 && (
        <button
          type="button"
          class="link list-action"
          aria-expanded={isExpanded}
          onClick={() => setIsExpanded(!isExpanded)}
        >
          {isExpanded ? 'Show fewer' : `Show ${hiddenCount} more`}
        </button>
      )}
    </>
  );
}
