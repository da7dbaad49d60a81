import { MAIN_TERMS } from '@termwise/common';
import type { Notice } from '../options.ts';
import type { FieldSort, Scoring, Searcher } from '../searcher.ts';
import type { DateOrder } from './dates.ts';
import { type FieldProfile, getFieldProfile, isDateOrderAssumed } from './field-profile.ts';
import { findField } from './resolve-field.ts';

/** Valid even on an empty index. */
const BUILT_IN_FIELDS = ['id', '$source', MAIN_TERMS];

/**
 * Resolves the fields that the options of one call name, and collects notices about them. A notice quotes no stored
 * value and no other field's name, since either may come from a document that the filters exclude.
 */
export class FieldResolver {
  readonly searcher: Searcher;
  readonly scoring: Scoring;
  private readonly notices: Notice[];

  constructor(searcher: Searcher, scoring: Scoring, notices: Notice[] = []) {
    this.searcher = searcher;
    this.scoring = scoring;
    this.notices = notices;
  }

  /** Returns `name` itself, with a notice, if no document has such a field. */
  resolveField(name: string): string {
    const field = findField(name, [...new Set([...this.searcher.fields.filterable, ...BUILT_IN_FIELDS])]);
    if (field !== undefined) return field;
    this.addNotice(
      'missing-field',
      name === 'text'
        ? 'The field "text" cannot be used in a filter, facet or sort. Search it instead, or filter by $mentions.'
        : `No document has a value in the field "${name}".`,
    );
    return name;
  }

  /** Adds a notice for each of the names in the `fields` option that no document has. */
  checkSearchedFields(names: string[]): void {
    const fields = [...new Set([...this.searcher.fields.indexed, 'title', 'text'])];
    for (const name of names) {
      if (findField(name, fields) === undefined)
        this.addNotice('missing-field', `No document has words in the field "${name}".`);
    }
  }

  /** Returns undefined for `score` and `relevance`, the default order, unless the index has a field of that name. */
  async resolveSort(sort: string): Promise<FieldSort | undefined> {
    const name = sort.replace(/^[-+]/, '');
    if (/^_?(score|relevance)$/i.test(name) && !this.searcher.fields.filterable.includes(name)) return undefined;
    const field = this.resolveField(name);
    return { field, descending: sort[0] === '-', dateOrder: await this.getDateOrder(field) };
  }

  getProfile(field: string): Promise<FieldProfile> {
    return getFieldProfile(this.searcher, this.scoring, field);
  }

  /** Returns the order of day and month in the field's ambiguous dates, with a notice if it is an assumption. */
  async getDateOrder(field: string): Promise<DateOrder> {
    const profile = await this.getProfile(field);
    if (isDateOrderAssumed(profile)) {
      const cause = profile.counts.dayFirstEvidence > 0 ? 'dates in both orders' : 'no date that shows the order';
      const interpretation = profile.dateOrder === 'dayFirst' ? '1 February' : '2 January';
      this.addNotice(
        'ambiguous-dates',
        `The field "${field}" has ${cause} of day and month, so a date such as 1/2/2024 is read as ${interpretation}. Write its dates as year-month-day.`,
      );
    }
    return profile.dateOrder;
  }

  addNotice(code: string, message: string): void {
    if (!this.notices.some((notice) => notice.message === message)) this.notices.push({ code, message });
  }
}
