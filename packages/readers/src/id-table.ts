const SLOT_SIZE = 4;

/**
 * Maps an id to two integers without storing the id: an open-addressing hash table keyed by a 64-bit hash. A `Map` of
 * strings needs several times the memory and is limited to 16 million entries.
 */
export class IdTable {
  private slots = new Int32Array(64 * SLOT_SIZE);
  private size = 0;
  private hashHigh = 0;
  private hashLow = 0;

  get(id: string): [number, number] | undefined {
    const offset = this.findSlot(id);
    return this.slots[offset] === 0 ? undefined : [this.slots[offset + 2], this.slots[offset + 3]];
  }

  set(id: string, first: number, second = 0): void {
    const offset = this.findSlot(id);
    const slots = this.slots;
    if (slots[offset] === 0) this.size++;
    slots[offset] = this.hashHigh;
    slots[offset + 1] = this.hashLow;
    slots[offset + 2] = first;
    slots[offset + 3] = second;
    if (this.size * SLOT_SIZE > slots.length * 0.75) this.doubleCapacity();
  }

  private findSlot(id: string): number {
    let high = 0x811c9dc5;
    let low = id.length;
    for (let i = 0; i < id.length; i++) {
      const code = id.charCodeAt(i);
      high = Math.imul(high ^ code, 0x85ebca6b);
      high ^= high >>> 13;
      low = Math.imul(low ^ code, 0x9e3779b1) + high;
      low ^= low >>> 15;
    }
    this.hashHigh = high || 1; // 0 marks a free slot
    this.hashLow = low;
    return this.probeSlots(this.hashHigh, low);
  }

  private probeSlots(high: number, low: number): number {
    const slots = this.slots;
    const mask = slots.length - 1;
    let offset = (low * SLOT_SIZE) & mask;
    while (slots[offset] !== 0 && (slots[offset] !== high || slots[offset + 1] !== low))
      offset = (offset + SLOT_SIZE) & mask;
    return offset;
  }

  private doubleCapacity(): void {
    const oldSlots = this.slots;
    this.slots = new Int32Array(oldSlots.length * 2);
    for (let oldOffset = 0; oldOffset < oldSlots.length; oldOffset += SLOT_SIZE) {
      if (oldSlots[oldOffset] === 0) continue;
      const newOffset = this.probeSlots(oldSlots[oldOffset], oldSlots[oldOffset + 1]);
      for (let i = 0; i < SLOT_SIZE; i++) this.slots[newOffset + i] = oldSlots[oldOffset + i];
    }
  }
}
