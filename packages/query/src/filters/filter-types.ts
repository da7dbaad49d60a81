import type { Document } from '@termwise/common';

export type FieldValue = string | number | boolean;

/** Bounds are numbers or dates. A year, month or day denotes that entire period. */
export interface Range {
  gt?: string | number;
  gte?: string | number;
  lt?: string | number;
  lte?: string | number;
}

type OneOrMany<Value> = Value | readonly Value[];

/** A document must satisfy every operator. In a list, each operator may be satisfied by a different element. */
export interface FieldOperators<Value = FieldValue> extends Range {
  /** Equal as a string, including letter case, accents and whitespace. Use it for user ids and access control. */
  exact?: OneOrMany<Value>;
  /** Starts with this text, ignoring letter case and accents. */
  prefix?: OneOrMany<string>;
  /** Whether the field has a value other than `null`, `''` and `[]`. */
  exists?: boolean;
  /** The documents that this filter does not match, including those without the field. */
  not?: FieldFilter<Value>;
}

/** A value, which is compared ignoring case and accents; a list of alternatives; or operators. */
export type FieldFilter<Value = FieldValue> = OneOrMany<Value> | FieldOperators<Value>;

interface BuiltInFilters<T> {
  /** At least one of these must match. */
  $or?: readonly Filters<T>[];
  /** All of these must match. */
  $and?: readonly Filters<T>[];
  /** One of the document's main index terms. */
  $terms?: FieldFilter<string>;
  /** A term that occurs in the title or the text, in any inflection. */
  $mentions?: OneOrMany<string> | { not: OneOrMany<string> };
  /** The source file, or a directory that contains it. */
  $source?: FieldFilter<string>;
}

/** The `[dotted name, scalar type]` pairs of `T`. `Depth` ends the recursion of a recursive type. */
type FieldEntry<T, Name extends string = '', Depth extends 0[] = []> = Depth['length'] extends 6
  ? never
  : T extends FieldValue
    ? [Name, T]
    : T extends Date
      ? [Name, string]
      : T extends readonly (infer Element)[]
        ? FieldEntry<Element, Name, [...Depth, 0]>
        : T extends object
          ? {
              [Key in keyof T & string]: FieldEntry<T[Key], Name extends '' ? Key : `${Name}.${Key}`, [...Depth, 0]>;
            }[keyof T & string]
          : unknown extends T
            ? [Name | `${Name}.${string}`, FieldValue]
            : never;

/** The name of a field of `T` that supports filters, facets and sorting. */
export type FieldName<T = Document> = string extends keyof T
  ? string
  : Exclude<FieldEntry<T>[0], 'text'> | `$${string}`;

type TypedFieldFilters<T> = {
  [Name in Exclude<FieldEntry<T>[0], 'text'>]?: FieldFilter<ValueOf<FieldEntry<T>, Name>>;
};

type ValueOf<Entry, Name> = Entry extends [infer Names, infer Value] ? (Name extends Names ? Value : never) : never;

export interface UntypedFilters {
  [field: string]: FieldFilter | readonly UntypedFilters[];
}

/** A document must match every entry. `undefined` is an error, because ignoring it would match more documents. */
export type Filters<T = Document> = string extends keyof T
  ? UntypedFilters
  : TypedFieldFilters<T> & BuiltInFilters<T> & { [builtInField: `$${string}`]: unknown };

/**
 * The buckets of a range facet: a width, a calendar unit, or a list of boundaries. `auto` chooses a width or a unit that
 * gives at most `facetLimit` buckets.
 */
export type RangeBuckets = 'auto' | 'year' | 'month' | 'day' | number | readonly (number | string)[];

export interface RangeCount {
  /** Such as `10–20`, `≥ 50`, `1990–1999` or `2024-03`. */
  label: string;
  count: number;
  /** The filter that selects the counted documents. */
  range: Range;
}

export interface RangeFacet {
  /** The extreme values among the matches: numbers, or dates as `2024-03-25`. Absent if no match has one. */
  min?: number | string;
  max?: number | string;
  /** In ascending order, including empty buckets between `min` and `max`. */
  buckets: RangeCount[];
}
