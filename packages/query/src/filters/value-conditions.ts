import { TermwiseError } from '@termwise/common';
import { foldText, toColumnValue } from '@termwise/ingest';
import { type DateInterpretations, formatDay, type Interval } from './dates.ts';
import { isCaseSensitiveField } from './field-names.ts';
import type { FieldResolver } from './field-resolver.ts';
import type { FieldValue } from './filter-types.ts';
import { getAdjacentFloat } from './numbers.ts';
import { type Axis, createValueCondition, getValueKey, UNBOUNDED, type ValueCondition, ValueParser } from './values.ts';

/** Codes such as 00501, and ids beyond floating-point precision, are compared as strings. */
const NUMERIC_CODE_PATTERN = /^0\d+$|\d{16}/;

/** Compiles the operators of a filter on one field. */
export class ValueConditionBuilder {
  private readonly field: string;
  private readonly resolver: FieldResolver;
  private readonly parser: ValueParser;

  constructor(field: string, resolver: FieldResolver) {
    this.field = field;
    this.resolver = resolver;
    this.parser = new ValueParser(field);
  }

  async buildEquality(values: FieldValue[]): Promise<ValueCondition> {
    const { field } = this;
    if (field === '$source') return buildSourceCondition(values.map(String));
    const keys = values.map((value) => getValueKey(field, this.toStoredForm(value)));
    const condition = createValueCondition(field, { keys });
    if (isCaseSensitiveField(field)) return condition;
    for (const value of values) {
      const { number, ...interpretations } = this.parser.parseQuantities(value);
      if (typeof value === 'string' && NUMERIC_CODE_PATTERN.test(value)) continue;
      const numbers: Interval | undefined = number === undefined ? undefined : [number, number];
      condition.intervals.push(...(await this.selectAxes(numbers, await this.selectPeriod(value, interpretations))));
    }
    return condition;
  }

  buildExact(values: FieldValue[]): ValueCondition {
    return createValueCondition(this.field, { exactValues: values.map((value) => String(this.toStoredForm(value))) });
  }

  buildPrefix(prefixes: string[]): ValueCondition {
    const { field } = this;
    // Unlike a key, a prefix retains a trailing space.
    const foldPrefix = (prefix: string): string => foldText(prefix.trimStart().replace(/\s+/g, ' '));
    // A prefix of invisible characters folds to '', which would match every value.
    const keys = isCaseSensitiveField(field) ? prefixes : prefixes.map(foldPrefix).filter(Boolean);
    return createValueCondition(field, { prefixes: keys });
  }

  /** @throws TermwiseError `usage` unless the bounds are all numbers or all dates. */
  async buildRange(bounds: [operator: string, bound: string | number][]): Promise<ValueCondition> {
    let numbers: Interval | undefined = UNBOUNDED;
    let times: Interval | undefined = UNBOUNDED;
    for (const [operator, bound] of bounds) {
      const { number, ...interpretations } = this.parser.parseQuantities(bound);
      const period = await this.selectPeriod(bound, interpretations);
      const point: Interval | undefined = number === undefined ? undefined : [number, number];
      numbers = numbers && point && intersectBound(numbers, operator, point, getAdjacentFloat);
      times = times && period && intersectBound(times, operator, period, (time, step) => time + step);
    }
    if (!numbers && !times) {
      const formattedBounds = bounds.map(([, bound]) => `"${bound}"`).join(' and ');
      throw this.createError(`has a range with ${formattedBounds}. Use numbers, or dates such as 2024-03-31.`);
    }
    await this.reportIncomparableValues(numbers !== undefined, times !== undefined);
    return createValueCondition(this.field, { intervals: await this.selectAxes(numbers, times) });
  }

  private toStoredForm(value: FieldValue): FieldValue {
    return isCaseSensitiveField(this.field) ? value : toColumnValue(value, 'operand');
  }

  /** Returns the intervals for an operand's two interpretations. Axes without values are omitted: a cluster limits clauses. */
  private async selectAxes(numbers?: Interval, times?: Interval): Promise<ValueCondition['intervals']> {
    if (!numbers && !times) return [];
    const { counts } = await this.resolver.getProfile(this.field);
    const candidates: [Axis, Interval | undefined][] = [
      ['number', numbers],
      ['time', times],
      ['timeAsNumber', times ? undefined : numbers],
      ['numberAsTime', numbers ? undefined : times],
    ];
    if (times && counts.dayFirst > 0) candidates.push([await this.resolver.getDateOrder(this.field), times]);
    return candidates.flatMap(([axis, interval]) => (interval && counts[axis] > 0 ? [[axis, ...interval]] : []));
  }

  /** An ambiguous operand is read in the order of the field's own dates. */
  private async selectPeriod(operand: FieldValue, interpretations: DateInterpretations): Promise<Interval | undefined> {
    const { period, dayFirst, monthFirst } = interpretations;
    if (!dayFirst || !monthFirst) return period ?? dayFirst ?? monthFirst;
    const { counts } = await this.resolver.getProfile(this.field);
    const hasOrder = counts.dayFirst > 0 || counts.dayFirstEvidence > 0 !== counts.monthFirstEvidence > 0;
    if (hasOrder || counts.time + counts.numberAsTime === 0) {
      return interpretations[await this.resolver.getDateOrder(this.field)];
    }
    const alternatives = `${formatDay(monthFirst[0])} or ${formatDay(dayFirst[0])}`;
    throw this.createError(`has the date "${operand}", which is ambiguous. Write ${alternatives}.`);
  }

  private async reportIncomparableValues(comparesNumbers: boolean, comparesTimes: boolean): Promise<void> {
    const { counts } = await this.resolver.getProfile(this.field);
    const reportUnmatchableValues = (values: string, remedy = ''): void =>
      this.resolver.addNotice(
        'incomparable-values',
        `The field "${this.field}" has ${values}, which this range never matches.${remedy}`,
      );
    if (counts.text > 0) reportUnmatchableValues('values that are neither numbers nor dates');
    if (!comparesTimes && counts.time + counts.dayFirst > counts.timeAsNumber) reportUnmatchableValues('dates');
    if (comparesNumbers || counts.number <= counts.numberAsTime) return;
    const remedy = ' Serial dates and Unix times are read only in a field named like "date" or "created_at".';
    reportUnmatchableValues('numbers that are not dates', this.parser.isDateField ? '' : remedy);
  }

  private createError(cause: string): TermwiseError {
    return new TermwiseError('usage', `The filter on "${this.field}" ${cause}`);
  }
}

/** Each path is a file or a directory. An empty path, as from an unset shell variable, matches nothing. */
function buildSourceCondition(paths: string[]): ValueCondition {
  const relativePaths = paths.filter(Boolean).map((path) => path.replace(/^(\.\/+)+(?=.)/, ''));
  const prefixes = relativePaths.map((path) => (/^\.\/*$/.test(path) ? '' : path.replace(/\/?$/, '/')));
  return createValueCondition('$source', { keys: [...new Set([...paths, ...relativePaths])], prefixes });
}

function intersectBound(
  [min, max]: Interval,
  operator: string,
  [first, last]: Interval,
  getAdjacent: typeof getAdjacentFloat,
): Interval {
  if (operator.startsWith('g')) return [Math.max(min, operator === 'gte' ? first : getAdjacent(last, 1)), max];
  return [min, Math.min(max, operator === 'lte' ? last : getAdjacent(first, -1))];
}
