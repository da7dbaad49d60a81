import { type FieldValue, getValueKey } from '@termwise/query';

/** The map entry, array slots and string header of one key. */
const BYTES_PER_KEY = 80;

/** Groups the values of one column by their keys: "Fiction" and "fiction" have two ordinals and one key id. */
export class KeyDictionary {
  /** By key id. */
  readonly keys: string[] = [];
  /** By ordinal. */
  readonly keyIds: Int32Array;
  readonly byteLength: number;
  private readonly idsByKey = new Map<string, number>();
  /** A linked list of each key's ordinals, which ends in -1. */
  private readonly lastOrdinals: number[] = [];
  private readonly previousOrdinals: Int32Array;

  constructor(field: string, values: FieldValue[]) {
    this.keyIds = new Int32Array(values.length);
    this.previousOrdinals = new Int32Array(values.length);
    let byteLength = 8 * values.length;
    for (let ordinal = 0; ordinal < values.length; ordinal++) {
      const key = getValueKey(field, values[ordinal]);
      let keyId = this.idsByKey.get(key);
      if (keyId === undefined) {
        keyId = this.keys.push(key) - 1;
        this.idsByKey.set(key, keyId);
        byteLength += BYTES_PER_KEY + key.length;
      }
      this.keyIds[ordinal] = keyId;
      this.previousOrdinals[ordinal] = this.lastOrdinals[keyId] ?? -1;
      this.lastOrdinals[keyId] = ordinal;
    }
    this.byteLength = byteLength;
  }

  /** Returns -1 if no value has this key. */
  findKeyId(key: string): number {
    return this.idsByKey.get(key) ?? -1;
  }

  listOrdinals(keyId: number): number[] {
    const ordinals: number[] = [];
    if (keyId < 0) return ordinals;
    for (let ordinal = this.lastOrdinals[keyId]; ordinal >= 0; ordinal = this.previousOrdinals[ordinal]) {
      ordinals.push(ordinal);
    }
    return ordinals;
  }
}
