export { parseAddress } from './cluster/address.ts';
export { OpenSearchStore } from './opensearch-store.ts';
