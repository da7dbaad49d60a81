import { describe, expect, it } from 'vitest';
import { parseFilter } from './parse-filter.ts';
import { findField } from './resolve-field.ts';

describe('parseFilter', () => {
  it.each([
    [['x!=a,b'], { x: { not: ['a', 'b'] } }],
    [['x != 1..5'], { x: { not: { gte: '1', lte: '5' } } }],
    [['x==Bob', 'x==Eve'], { x: { exact: ['Bob', 'Eve'] } }],
    [['x^=ab', 'x!=abc'], { x: { prefix: ['ab'], not: ['abc'] } }],
    [['x=*', 'y!=*', 'z="*"'], { x: { exists: true }, y: { exists: false }, z: ['*'] }],
    [['x>1', 'x<=5', '__proto__=a', '__proto__=b'], { x: { gt: '1', lte: '5' }, ['__proto__']: ['a', 'b'] }],
    [['x>1', 'x=3'], { x: { gt: '1' }, $and: [{ x: ['3'] }] }],
    [['x=a OR y>1'], { $or: [{ x: ['a'] }, { y: { gt: '1' } }] }],
    [['x=a AND x=b OR y!=c'], { $or: [{ $and: [{ x: ['a'] }, { x: ['b'] }] }, { y: { not: ['c'] } }] }],
    [['x=Portland OR USA OR y=1'], { $or: [{ x: ['Portland OR USA'] }, { y: ['1'] }] }],
    [['x="a OR y=1"'], { x: ['a OR y=1'] }],
    [
      ['x=a OR y=b', 'z=c OR w=d'],
      { $and: [{ $or: [{ x: ['a'] }, { y: ['b'] }] }, { $or: [{ z: ['c'] }, { w: ['d'] }] }] },
    ],
  ])('parses %j', (expressions, expected) => {
    expect(parseFilter(expressions)).toEqual(expected);
  });

  it.each([
    ['x', /Write field=a,b/],
    ['x=', /Write field=a,b/],
    ['x=>3', /Write field=a,b/],
    ['x=1,500', /Write 1500 or 1\|500/],
  ])('rejects %s', (expression, message) => {
    expect(() => parseFilter(expression)).toThrow(message);
  });
});

describe('findField', () => {
  it('resolves a name case-insensitively and by its last path component', () => {
    const fields = ['Tag', 'metadata.year', '$source'];
    expect(['tag', 'YEAR', 'source', 'color'].map((name) => findField(name, fields))).toEqual([...fields, undefined]);
    expect(() => findField('year', ['a.year', 'b.year'])).toThrow(/matches 2 fields/);
  });
});
