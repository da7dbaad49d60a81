/** Compile-time tests of the document type parameter. `npm run typecheck` checks them; nothing here is executed. */

import { connect, type Filters, indexFiles, openIndex, parseFilter } from '@termwise/engine';
import { expectTypeOf } from 'vitest';
import { serve } from './index.ts';

interface Product {
  id: string;
  text: string;
  price: number;
  color?: 'red' | 'blue';
  tags: string[];
  added: Date;
  maker: { name: string; parent?: Product['maker'] };
}

const index = await openIndex<Product>(':memory:');

const { hits } = await index.search('kettle', {
  filters: { price: { lt: 50 }, tags: ['steel'], 'maker.name': { exact: 'Lund' }, $or: [{ color: { not: 'red' } }] },
  facets: ['color', '$terms'],
  rangeFacets: { added: 'year' },
  sort: '-price',
});
expectTypeOf(hits[0].fields?.price).toEqualTypeOf<number | undefined>();
expectTypeOf(await index.get('a')).toEqualTypeOf<Product | undefined>();
expectTypeOf(await connect<Product>('http://127.0.0.1:8376')).toEqualTypeOf(index);
await index.update([{ id: 'a', price: 20, color: null }]);
await index.suggest('ket', { filters: { $and: [{ price: 20 }, parseFilter<Product>('color=red')] } });
await indexFiles(index, 'products.csv');
await serve(index);

// @ts-expect-error: not a field
await index.search('kettle', { filters: { prize: 20 } });
// @ts-expect-error: not a field
await index.search('kettle', { filters: { $or: [{ prize: 20 }] } });
// @ts-expect-error: not a color
await index.browse({ filters: { color: 'green' } });
// @ts-expect-error: not a field
await index.search('kettle', { sort: '-prize' });
// @ts-expect-error: not a number
await index.update([{ id: 'a', price: '20' }]);
// @ts-expect-error: a required field cannot be removed
await index.update([{ id: 'a', price: null }]);
// @ts-expect-error: required fields are missing
await index.add([{ id: 'a', text: 'kettle' }]);

const untypedIndex = await openIndex(':memory:');
const filters: Filters = { anything: { gte: 1 }, $or: [{ other: 'a' }, { other: { exists: false } }] };
const [untypedHit] = (await untypedIndex.search('kettle', { filters, sort: 'anything' })).hits;
expectTypeOf(untypedHit.fields?.anything).toBeUnknown();
// @ts-expect-error: undefined is never a filter
await untypedIndex.search('kettle', { filters: { anything: undefined } });
