import { Command, type ParseOptionsResult } from 'commander';

/** Matches query text that begins with a dash: "-rotor", "-5 degrees" and "--force push", but not "-i" or "--limit=3". */
const DASHED_QUERY_PATTERN = /^-[^-].|^-\d|^--[^\s=]*\s/;

/** A command whose arguments are the words of a query, which may begin with a dash. */
class QueryCommand extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    const isValueOption = (arg: string): boolean =>
      this.options.some(({ required, short, long }) => required && (arg === short || arg === long));
    // A leading space stops the option parser from interpreting the argument, and is trimmed from the query later.
    return super.parseOptions(
      args.map((arg, i) =>
        DASHED_QUERY_PATTERN.test(arg) && !(i > 0 && isValueOption(args[i - 1])) ? ` ${arg}` : arg,
      ),
    );
  }
}

export function addQueryCommand(program: Command, name: string): Command {
  const command = new QueryCommand(name).copyInheritedSettings(program);
  program.addCommand(command);
  return command;
}

export function joinQueryWords(words: string[]): string {
  return words.map((word) => word.trimStart()).join(' ');
}
