import type { AnalyzeOptions, Language, Scan } from '../analysis.ts';
import { markLocations } from '../tokenization/locations.ts';
import { Scanner } from '../tokenization/scanner.ts';
import { Vocabulary } from '../tokenization/vocabulary.ts';
import { tagLetterNames } from './letter-names.ts';
import { markNonProse } from './non-prose.ts';
import { assignRoles } from './roles.ts';
import { markTableCells } from './table-cells.ts';
import { Tagger, tagAsNouns } from './tagger.ts';
import { decodeTaggerModel, type TaggerModel } from './tagger-model.ts';

/** A shallow parser: the stages before candidate selection. It needs no term model. */
export class Parser {
  readonly vocabulary: Vocabulary;
  private readonly model: TaggerModel;
  private readonly language: Language;
  private scanner: Scanner;
  private tagger: Tagger;

  constructor(taggerModel: Uint8Array, language: Language) {
    this.model = decodeTaggerModel(taggerModel);
    this.language = language;
    this.vocabulary = new Vocabulary(this.model.lexicon, language);
    this.scanner = new Scanner(this.vocabulary);
    this.tagger = new Tagger(this.model, this.vocabulary);
  }

  scan(text: string, options?: AnalyzeOptions): Scan {
    return this.scanner.scan(text, options);
  }

  /** Scans `text`, and assigns tags, roles and location tags to its tokens. */
  parse(text: string, options: AnalyzeOptions = {}): Scan {
    const scan = this.scanner.scan(text, options);
    const { tokens } = scan;
    if (options.role !== 'query') {
      markTableCells(text, tokens, this.vocabulary);
      markNonProse(text, tokens, options.excludedSpans);
    }
    if (this.language === 'en') this.tagger.tag(tokens);
    else tagAsNouns(tokens, this.vocabulary);
    tagLetterNames(tokens, this.vocabulary);
    assignRoles(tokens, this.vocabulary);
    if (options.role !== 'query') markLocations(tokens);
    return scan;
  }

  reset(): void {
    this.vocabulary.reset();
    this.scanner = new Scanner(this.vocabulary);
    this.tagger = new Tagger(this.model, this.vocabulary);
  }
}
