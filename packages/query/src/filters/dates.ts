/** A closed interval. */
export type Interval = [min: number, max: number];

export type DateOrder = 'dayFirst' | 'monthFirst';

/**
 * The periods, in UTC milliseconds, that a date may denote. `period` is set if the order of day and month is fixed or
 * irrelevant; otherwise each valid order is set: one for 25/3/2024, and both for 1/2/2024.
 */
export type DateInterpretations = Partial<Record<'period' | DateOrder, Interval>>;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const MINUTE_MS = 60_000;
export const DAY_MS = 1440 * MINUTE_MS;
const ZONE_OFFSET_HOURS: Record<string, number> = {
  est: -5,
  edt: -4,
  cst: -6,
  cdt: -5,
  mst: -7,
  mdt: -6,
  pst: -8,
  pdt: -7,
};

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME_OF_DAY =
  /(?:t|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:([ap])\.?m\.?)? ?(?:z|utc?|gmt|([ecmp][sd]t))? ?(?:([+-])(\d\d?):?(\d\d)?)?(?: \(.*\))?$/;

/** Groups `a` and `b` are a day and a month in unknown order. */
const DATE_FORMATS = [
  /^(?<year>[12]\d{3})$/,
  /^(?<year>\d{4})[-/](?<month>\d\d?)$/,
  /^(?<year>\d{4})[-/.] ?(?<month>\d\d?)[-/.] ?(?<day>\d\d?)$/,
  /^(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<year>\d{4})年(?:(?<month>\d\d?)月(?:(?<day>\d\d?)日)?)?$/,
  /^(?<year>\d{4})[- ](?<month>[a-z]{3,9})\.?(?:[- ](?<day>\d\d?))?$/,
  /^(?<month>\d\d?)[-/](?<year>[12]\d{3})$/,
  /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})$/,
  /^(?<a>\d\d?)[-/](?<b>\d\d?)[-/](?<year>\d{4}|\d\d)$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?(?: of)?[-/ ]?(?<month>[a-z]{3,9})\.?,?[-/ ]?(?<year>\d{4}|\d\d)$/,
  /^(?<month>[a-z]{3,9})\.?[-/ ](?<day>\d\d?)(?:st|nd|rd|th)?(?:, ?|[-/ ])(?<year>\d{4})$/,
  /^(?<month>[a-z]{3,9})\.?,?[-/ ](?<year>\d{4})$/,
];

/** A spreadsheet's serial date of 1970-01-01. */
const SERIAL_EPOCH = 25_569;

/** A period spans the entire year, month, day or minute. The default time zone is UTC. */
export function parseDate(text: string): DateInterpretations {
  const normalized = text.toLowerCase().replace(WEEKDAY, '');
  const timeMatch = TIME_OF_DAY.exec(normalized);
  const date = timeMatch ? normalized.slice(0, timeMatch.index) : normalized;
  for (const format of DATE_FORMATS) {
    const parts = format.exec(date)?.groups;
    if (!parts) continue;
    const { year, a, b, month = a, day = b } = parts;
    const readPeriod = (monthText: string, dayText: string): Interval | undefined => {
      const period = toPeriod(year, monthText, dayText);
      return period && timeMatch ? applyTimeOfDay(period[0], timeMatch) : period;
    };
    if (!a || Number(a) === Number(b)) return { period: readPeriod(month, day) };
    return { monthFirst: readPeriod(a, b), dayFirst: readPeriod(b, a) };
  }
  return {};
}

/** Reads a spreadsheet's serial date from 1927 to 2173, or a Unix time from 1973 in seconds or milliseconds. */
export function parseNumericDate(number: number): Interval | undefined {
  if (number >= 1e4 && number < 1e5) {
    const start = Math.round((number - SERIAL_EPOCH) * DAY_MS);
    return [start, Number.isInteger(number) ? start + DAY_MS - 1 : start];
  }
  const time = Math.round(number < 1e11 ? number * 1000 : number);
  return number >= 1e8 && number < 1e14 ? [time, time] : undefined;
}

function toPeriod(yearText: string, monthText: string | undefined, dayText: string | undefined): Interval | undefined {
  // Two digits mean 1969 to 2068, as in POSIX.
  const year = Number(yearText) + (yearText.length > 2 ? 0 : Number(yearText) < 69 ? 2000 : 1900);
  if (year < 100) return undefined;
  if (monthText === undefined) return [Date.UTC(year, 0), Date.UTC(year + 1, 0) - 1];
  const month = /\d/.test(monthText) ? Number(monthText) - 1 : MONTHS.findIndex((name) => name.startsWith(monthText));
  if (month < 0 || month > 11) return undefined;
  if (dayText === undefined) return [Date.UTC(year, month), Date.UTC(year, month + 1) - 1];
  const start = Date.UTC(year, month, Number(dayText));
  return new Date(start).getUTCMonth() === month ? [start, start + DAY_MS - 1] : undefined;
}

function applyTimeOfDay(midnight: number, timeMatch: RegExpExecArray): Interval {
  const [, hours, minutes, seconds, fraction, meridiem, zone, sign, zoneHours, zoneMinutes = 0] = timeMatch;
  const hour = meridiem ? (Number(hours) % 12) + (meridiem === 'p' ? 12 : 0) : Number(hours);
  const offsetMinutes = sign
    ? Number(`${sign}1`) * (Number(zoneHours) * 60 + Number(zoneMinutes))
    : (ZONE_OFFSET_HOURS[zone] ?? 0) * 60;
  const milliseconds = Number(seconds ?? 0) * 1000 + Number((fraction ?? '').padEnd(3, '0').slice(0, 3));
  const start = midnight + (hour * 60 + Number(minutes) - offsetMinutes) * MINUTE_MS + milliseconds;
  return [start, start + (fraction ? 1 : seconds ? 1000 : MINUTE_MS) - 1];
}

/** Formats the UTC day of `time` as 2024-03-25. */
export function formatDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
