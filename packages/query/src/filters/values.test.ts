import { describe, expect, it } from 'vitest';
import { isMetadataField } from './field-names.ts';
import { getValueKey, ValueParser } from './values.ts';

const parseValue = (value, field = 'x') => new ValueParser(field).getPoints(value);

describe('field values', () => {
  it('folds case, accents and spacing', () => {
    expect(getValueKey('x', '  Crème\u00a0 BRÛLÉE ')).toBe('creme brulee');
    expect(getValueKey('x', true)).toBe(getValueKey('x', 'TRUE'));
  });

  it.each([
    [' 42 ', 42],
    ['-5', -5],
    ['−5.5', -5.5],
    ['.5', 0.5],
    ['1E3', 1000],
    [1e-7, 1e-7],
    ['1,234.5', 1234.5],
    ['1 234', 1234],
    ['1.234,5', 1234.5],
    ['3,5', 3.5],
    ['0,125', 0.125],
    ['$12.50', 12.5],
    ['-$3', -3],
    ['12,50 €', 12.5],
    ['40%', 40],
    ['－１，２５０．５０', -1250.5],
    ['١٢٫٥', 12.5],
    ['४२', 42],
    ['10²', undefined],
    ['', undefined],
    ['3.12.1', undefined],
    ['0x10', undefined],
    ['1e999', undefined],
    ['12 apples', undefined],
    ['2024-03', undefined],
  ])('parses %j as the number %s', (raw, number) => {
    expect(parseValue(raw).number).toBe(number);
  });

  it.each([
    '2024-03-25',
    '2024/3/25',
    '2024.03.25',
    '20240325',
    '２０２４／０３／２５',
    45376,
    '45376',
    1711324800,
    1711324800000,
    '25/03/2024',
    '3/25/2024',
    '3/25/24',
    '25.03.2024',
    '25-Mar-24',
    '25 March 2024',
    '25th of March, 2024',
    'March 25, 2024',
    'Mar. 25th 2024',
    '2024 Mar 25',
    'Monday, March 25, 2024',
    '2024年3月25日',
    '2024-03-25T00:00:00.000Z',
    '2024-03-25 02:00:00+02:00',
    '3/25/2024 12:00 AM',
    'Sun, 24 Mar 2024 19:00:00 -0500',
    'March 24, 2024 at 8:00 p.m. EDT',
  ])('parses the date %s', (raw) => {
    expect(parseValue(raw, 'dueDate').time).toBe(Date.UTC(2024, 2, 25));
  });

  it.each(['2024-02-30', '13/13/2024', 'Marble 2024', '3.12.10', '5581'])('does not parse %s as a date', (raw) => {
    expect(parseValue(raw, 'date').time).toBeUndefined();
  });

  it('reads a serial date only in a field that is named like a date', () => {
    expect(parseValue(45376, 'price')).toEqual({ number: 45376 });
  });

  it('returns both times of an ambiguous date', () => {
    expect(parseValue('01/02/2024')).toEqual({ dayFirst: Date.UTC(2024, 1, 1), monthFirst: Date.UTC(2024, 0, 2) });
    expect(parseValue('02/02/2024')).toEqual({ time: Date.UTC(2024, 1, 2) });
  });
});

describe('isMetadataField', () => {
  it('accepts ids, links and dates, but not content fields that end in the same word', () => {
    const metadata = ['language', 'meta.lang', 'file_path', 'userId', 'Created At', 'api-key', 'imageUrl', 'page_size'];
    const content = ['programming_language', 'careerPath', 'musical key', 'body_image', 'case_citation', 'format'];
    expect([...metadata, ...content].filter(isMetadataField)).toEqual(metadata);
  });
});
