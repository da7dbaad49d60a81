import type { ReadRoute } from '../reads/read-route.ts';
import { COLLECTION_ROUTES } from './collection.ts';
import { SEARCH_ROUTES } from './search.ts';
import { TERM_ROUTES } from './terms.ts';

export const READ_ROUTES: ReadRoute[] = [...SEARCH_ROUTES, ...TERM_ROUTES, ...COLLECTION_ROUTES];
