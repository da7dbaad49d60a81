/** Formats a count with its noun: "1 document", "1,400 documents". */
export function formatCount(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Formats a size in decimal units: "512 bytes", "1.4 MB". */
export function formatBytes(bytes: number): string {
  const exponent = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return exponent === 0 ? formatCount(bytes, 'byte') : `${(bytes / 1000 ** exponent).toFixed(1)} ${' kMGT'[exponent]}B`;
}
