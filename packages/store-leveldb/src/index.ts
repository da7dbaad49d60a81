export { LevelDbStore } from './leveldb-store.ts';
