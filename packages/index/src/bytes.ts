/** A growable buffer of bytes and variable-length integers (seven bits a byte, low bits first). */
export class ByteWriter {
  length = 0;
  private bytes: Uint8Array = new Uint8Array(256);

  writeByte(value: number): void {
    if (this.length === this.bytes.length) this.reserve(1);
    this.bytes[this.length++] = value;
  }

  /** @param value An integer from 0 to 2⁵³. */
  writeVarint(value: number): void {
    if (this.length + 8 > this.bytes.length) this.reserve(8);
    const { bytes } = this;
    let remainder = value;
    for (; remainder > 0x7fffffff; remainder = Math.floor(remainder / 128))
      bytes[this.length++] = (remainder & 127) | 128;
    for (remainder |= 0; remainder > 127; remainder >>>= 7) bytes[this.length++] = (remainder & 127) | 128;
    bytes[this.length++] = remainder;
  }

  /** Writes `text` from offset `from` as UTF-16 code units, which takes a byte each for ASCII and needs no encoder. */
  writeString(text: string, from = 0): void {
    this.writeVarint(text.length - from);
    for (let i = from; i < text.length; i++) this.writeVarint(text.charCodeAt(i));
  }

  /** Writes the length of the prefix that `text` shares with `base`, then the remaining suffix. */
  writeFrontCoded(text: string, base: string): void {
    const maxLength = Math.min(text.length, base.length);
    let prefixLength = 0;
    while (prefixLength < maxLength && text.charCodeAt(prefixLength) === base.charCodeAt(prefixLength)) prefixLength++;
    this.writeVarint(prefixLength);
    this.writeString(text, prefixLength);
  }

  /** Appends the bytes of `other` with a length prefix, and resets `other`. */
  writeSlice(other: ByteWriter): void {
    this.writeVarint(other.length);
    this.writeBytes(other.bytes, 0, other.length);
    other.length = 0;
  }

  writeBytes(source: Uint8Array, start: number, end: number): void {
    const length = end - start;
    if (this.length + length > this.bytes.length) this.reserve(length);
    // Most slices are a few bytes, for which a loop is faster than allocating a view.
    if (length > 32) this.bytes.set(source.subarray(start, end), this.length);
    else for (let i = 0; i < length; i++) this.bytes[this.length + i] = source[start + i];
    this.length += length;
  }

  /** Returns the written bytes, valid until the next write. */
  getView(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  /** Returns a copy of the written bytes, and resets the writer. */
  takeBytes(): Uint8Array {
    const written = this.bytes.slice(0, this.length);
    this.length = 0;
    return written;
  }

  private reserve(byteCount: number): void {
    this.bytes = ensureCapacity(this.bytes, this.length + byteCount);
  }
}

export class ByteReader {
  readonly bytes: Uint8Array;
  offset: number;
  readonly end: number;

  constructor(bytes: Uint8Array, offset = 0, end = bytes.length) {
    this.bytes = bytes;
    this.offset = offset;
    this.end = end;
  }

  get isAtEnd(): boolean {
    return this.offset >= this.end;
  }

  readByte(): number {
    return this.bytes[this.offset++];
  }

  readVarint(): number {
    const first = this.bytes[this.offset++];
    if (first < 128) return first;
    const second = this.bytes[this.offset++];
    const low = (first & 127) | ((second & 127) << 7);
    return second < 128 ? low : low + this.readVarint() * 16384;
  }

  skipVarints(count: number): void {
    for (let remaining = count; remaining > 0; ) if (this.bytes[this.offset++] < 128) remaining--;
  }

  readString(): string {
    let text = '';
    for (let remaining = this.readVarint(); remaining > 0; remaining--) text += String.fromCharCode(this.readVarint());
    return text;
  }

  /** Consumes a string, and returns whether it equals `text`. It allocates nothing. */
  matchString(text: string): boolean {
    const length = this.readVarint();
    let isEqual = length === text.length;
    for (let i = 0; i < length; i++) if (this.readVarint() !== text.charCodeAt(i)) isEqual = false;
    return isEqual;
  }

  readFrontCoded(base: string): string {
    return base.slice(0, this.readVarint()) + this.readString();
  }

  readSlice(): ByteReader {
    const length = this.readVarint();
    this.offset += length;
    return new ByteReader(this.bytes, this.offset - length, this.offset);
  }

  skipSlice(): void {
    const length = this.readVarint();
    this.offset += length;
  }
}

/** Returns `array` if it has at least `length` elements, and otherwise a larger copy. */
export function ensureCapacity<T extends Uint8Array | Int32Array | Float32Array | Float64Array>(
  array: T,
  length: number,
): T {
  if (length <= array.length) return array;
  // The growth factor is 4 because untouched memory pages are free, whereas each copy faults its pages in again.
  const resized = new (array.constructor as new (length: number) => T)(Math.max(length, array.length * 4));
  resized.set(array);
  return resized;
}

export function encodeJson(value: unknown): Uint8Array {
  return Buffer.from(JSON.stringify(value));
}

export function decodeJson<T>(bytes: Uint8Array): T {
  return JSON.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString());
}
