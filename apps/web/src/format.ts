/** Formats a count with its noun, such as "1 result" or "1,200 results". */
export function formatCount(value: number, noun: string): string {
  return `${value.toLocaleString('en')} ${noun}${value === 1 ? '' : 's'}`;
}

export function formatFieldLabel(field: string): string {
  if (field === '$terms') return 'Index terms';
  if (field === '$mentions') return 'Mentions';
  const name =
    field
      .replace(/^(\$|metadata\.)/, '')
      .replace(/[._]+/g, ' ')
      .trim() || field;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Returns a label and a text for each user-defined field. Nested objects are flattened; empty values are omitted. */
export function getFieldEntries(fields: object, prefix = ''): [label: string, text: string][] {
  return Object.entries(fields).flatMap(([name, value]): [string, string][] => {
    if (name.startsWith('$') || value === null) return [];
    if (typeof value === 'object' && !Array.isArray(value)) return getFieldEntries(value, `${prefix}${name}.`);
    const text = [value].flat().map(toPlainText).join('; ');
    return text.trim() ? [[formatFieldLabel(prefix + name), text]] : [];
  });
}

function toPlainText(value: unknown): string {
  return typeof value === 'object'
    ? Object.values(value ?? {})
        .map(toPlainText)
        .join(' ')
    : String(value);
}

/** Truncates `text` to `maxLength` UTF-16 code units, at a word boundary if there is one, and appends an ellipsis. */
export function truncateText(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength).replace(/\s+\S*$|[\ud800-\udbff]$/, '')}…` : text;
}

/** Whether `text` has a visible character. U+2800 is the blank Braille pattern. */
export function isVisibleText(text: string | undefined): text is string {
  return /[^\s\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text ?? '');
}

export function getDisplayTitle({ id, title }: { id: string; title?: string }): string {
  return [title, id].find(isVisibleText) ?? 'Untitled';
}
