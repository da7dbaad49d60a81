import { TermwiseError } from './errors.ts';

/** The names of an options type as an object, so that the compiler requires every one. */
export type OptionNames<Options> = Record<keyof Options, unknown>;

/**
 * Rejects unknown options: a misspelled one, such as `filter`, would otherwise be ignored silently.
 * @param prefix Precedes each name in the error message, for nested options.
 * @throws TermwiseError `usage` if `options` is neither undefined nor an object with only the keys of `names`.
 */
export function checkOptionNames(options: unknown, names: object, prefix = ''): void {
  if (options === undefined) return;
  if (typeof options !== 'object' || options === null || Symbol.iterator in options || 'then' in options) {
    const actual = Object.prototype.toString.call(options).slice('[object '.length, -1);
    throw new TermwiseError('usage', `options must be a plain object, but its type is ${actual}.`);
  }
  for (const name in options) {
    if (Object.hasOwn(names, name)) continue;
    throw new TermwiseError('usage', `There is no option ${prefix}${name}. Use ${Object.keys(names).join(', ')}.`);
  }
}
