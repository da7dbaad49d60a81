export interface ExperimentOptions {
  /** The directory that the collections' paths are relative to. Default: that of the experiment file. */
  dataDirectory?: string;
  /** The directory for the indexes, the runs and the record. Default: `<name>-output`, beside the experiment file. */
  outputDirectory?: string;
  /** The names of the collections to evaluate. Default: all. */
  collections?: string[];
  /** The names of the systems to evaluate. Default: all. */
  systems?: string[];
  /** Overrides the file's measures in the table. Tuning still uses those of the file. */
  measures?: string[];
  /** Permits the systems that have a `command` to execute it. Default: false. */
  allowCommands?: boolean;
  /** Rebuilds the indexes and repeats the commands, even if their inputs are unchanged. Default: false. */
  rebuild?: boolean;
  /** Adds each topic's terms and missed documents to the comparisons, for the HTML report. Default: false. */
  analyzeFailures?: boolean;
  /** With `analyzeFailures`, a relevant document below this rank is missed. Default: 10. */
  cutoff?: number;
  /** Called before each step, with its description. */
  onProgress?: (message: string) => void;
  onWarning?: (message: string) => void;
}
