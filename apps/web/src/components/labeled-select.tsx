import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<T extends string> {
  label: string;
  value: T;
  options: [value: T, label: string][];
  onChange(value: T): void;
}

export function LabeledSelect<T extends string>({ label, value, options, onChange }: Props<T>): JSX.Element {
  const id = useId();
  return (
    <span class="labeled-select">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </span>
  );
}
