import { type Axis, type FieldValue, ValueParser } from '@termwise/query';

/** The points of one axis in ascending order, and the ordinal of each. */
export interface AxisPoints {
  points: Float64Array;
  ordinals: Int32Array;
}

export type PointIndex = Map<Axis, AxisPoints>;

/** Parses each value of a column once, for range filters, range facets and sorting. */
export function buildPointIndex(field: string, values: FieldValue[]): PointIndex {
  const parser = new ValueParser(field);
  const lists = new Map<Axis, { points: number[]; ordinals: number[] }>();
  for (let ordinal = 0; ordinal < values.length; ordinal++) {
    const points = parser.getPoints(values[ordinal]);
    for (const name in points) {
      const axis = name as Axis;
      const list = lists.get(axis) ?? { points: [], ordinals: [] };
      list.points.push(points[axis] as number);
      if (list.ordinals.push(ordinal) === 1) lists.set(axis, list);
    }
  }
  const index: PointIndex = new Map();
  for (const [axis, { points, ordinals }] of lists) {
    const order = [...points.keys()].sort((a, b) => points[a] - points[b]);
    index.set(axis, {
      points: new Float64Array(order.map((i) => points[i])),
      ordinals: new Int32Array(order.map((i) => ordinals[i])),
    });
  }
  return index;
}

export function getPointIndexBytes(index: PointIndex): number {
  return [...index.values()].reduce((sum, { points, ordinals }) => sum + points.byteLength + ordinals.byteLength, 0);
}

/** Returns the first index below `length` that `isBefore` rejects, or `length`. It must accept a prefix of them. */
export function findPartitionPoint(length: number, isBefore: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
