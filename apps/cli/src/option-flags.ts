/** Derives command-line flags from the library's option declarations. */
import { type OptionDeclaration, type OptionKind, parseFilter, type RangeBuckets } from '@termwise/query';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseDecimal, parseNonNegativeInteger } from './options.ts';

type Declarations = Record<string, OptionDeclaration>;
/** Receives a flag's argument, and the value accumulated from its earlier occurrences. */
type ArgumentParser = (argument: string, previous: never) => unknown;

const ARGUMENT_PARSERS: Partial<Record<OptionKind, ArgumentParser>> = {
  integer: parseNonNegativeInteger,
  number: parseDecimal,
  strings: appendArgument,
  filters: appendArgument,
  boosts: parseFieldBoosts,
  namedNumbers: (list) => Object.fromEntries(list.split(',').map(parseAssignment)),
  rangeFacets: addRangeFacet,
  fieldNames: (list, previous: string[] = []) => [...previous, ...list.split(',').map((name) => name.trim())],
};

export function addDeclaredFlags(command: Command, declarations: Declarations): Command {
  for (const { flag, type, description, help = description } of Object.values(declarations)) {
    if (!flag) continue;
    const option = new Option(flag, help);
    const parseArgument = ARGUMENT_PARSERS[type.kind];
    if (type.choices) option.choices(type.choices);
    else if (parseArgument) option.argParser(parseArgument as (argument: string, previous: unknown) => unknown);
    command.addOption(option);
  }
  return command;
}

/** Returns only the options whose flags were passed, so that the library's defaults apply to the others. */
export function readDeclaredFlags(flags: object, declarations: Declarations): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const [name, { flag, type }] of Object.entries(declarations)) {
    if (!flag) continue;
    const option = new Option(flag);
    const value: unknown = flags[option.attributeName() as keyof object];
    // Commander sets an absent `--no-x` flag to true.
    if (value === undefined || (option.negate && value)) continue;
    options[name] = type.kind === 'filters' ? parseFilter(value as string[]) : value;
  }
  return options;
}

/** Accumulates the arguments of a repeatable flag. */
export function appendArgument(argument: string, previous: string[] = []): string[] {
  return [...previous, argument];
}

/** Parses `burstiness=0` as `['burstiness', 0]`. */
function parseAssignment(entry: string): [name: string, value: number] {
  const [name, value, ...rest] = entry.split('=');
  if (value === undefined || rest.length > 0) throw new InvalidArgumentError(`"${entry}" is not name=number.`);
  return [name.trim(), parseDecimal(value)];
}

/** Parses `price`, `price=10`, `date=month` or `price=10,50`. A single boundary is written `price=10,`. */
function addRangeFacet(argument: string, previous: Record<string, RangeBuckets> = {}): Record<string, RangeBuckets> {
  const [field, buckets = 'auto'] = argument.split(/=(.*)/s).map((part) => part.trim());
  const toNumber = (text: string): number | string => (Number.isFinite(Number(text)) ? Number(text) : text);
  const boundaries = buckets
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean)
    .map(toNumber);
  return { ...previous, [field]: (buckets.includes(',') ? boundaries : toNumber(buckets)) as RangeBuckets };
}

/** Parses `title^2,text` as `{ title: 2, text: 1 }`. */
export function parseFieldBoosts(list: string): Record<string, number> {
  return Object.fromEntries(list.split(',').map(parseBoost));
}

/** Parses `title^2` as `['title', 2]`, and `text` as `['text', 1]`. */
export function parseBoost(entry: string): [name: string, boost: number] {
  const [name, boost = '1', ...rest] = entry.split('^').map((part) => part.trim());
  if (!name || rest.length > 0 || !/^(\d+(\.\d*)?|\.\d+)$/.test(boost)) {
    throw new InvalidArgumentError(`"${entry}" is not a name with an optional weight, such as title or title^2.`);
  }
  return [name, Number(boost)];
}
