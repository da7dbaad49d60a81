import { describe, expect, it } from 'vitest';
import { createDateBuckets, createNumberBuckets, selectCalendarWidth, selectWidth } from './range-buckets.ts';

describe('range buckets', () => {
  it.each([
    [[0, 9], 1],
    [[0, 10], 2],
    [[0, 1], 0.2],
    [[7, 7], 1],
    [[0.1, 0.7], 0.1],
    [[-45, 1250.5], 200],
    [[1e18, 1e18 + 1024], 1e5],
    [[-Number.MAX_VALUE, Number.MAX_VALUE], 5e307],
  ])('divides %j with the width %d', (bounds, width) => {
    expect(selectWidth(bounds, 10)).toBe(width);
    const buckets = createNumberBuckets('x', bounds, width);
    expect(buckets[0].range.gte).toBeLessThanOrEqual(bounds[0]);
    expect(buckets.at(-1).range.lt).toBeGreaterThanOrEqual(bounds[1]);
  });

  it('has boundaries without floating-point error', () => {
    expect(createNumberBuckets('x', [0.3, 0.4], 0.1).map(({ label }) => label)).toEqual(['0.3–0.4', '0.4–0.5']);
  });

  it.each([
    ['2024-02-28', '2024-03-01', '2024-02-28'],
    ['2024-01-15', '2024-10-01', '2024-01'],
    ['2023-02-01', '2024-12-01', '2023-01–2023-03'],
    ['2015-06-01', '2024-01-01', '2015'],
    ['1958-06-01', '2024-01-01', '1950–1959'],
    ['0100-01-01', '9999-12-31', '0100–0999'],
  ])('divides %s to %s starting with %s', (first, last, label) => {
    const times = [Date.parse(first), Date.parse(last)];
    expect(createDateBuckets('x', times, ...selectCalendarWidth(times, 10))[0].label).toBe(label);
  });
});
