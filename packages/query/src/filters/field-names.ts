/** Classifies fields by name. */

/** As the last word of a name, these denote an id, a URL, a date or a count. */
const METADATA_SUFFIX =
  /(^|[._])(id|uuid|guid|hash|checksum|url|uri|href|img|thumbnail|date|timestamp|year|created|updated|modified|published|at|count|price|slug)s?$/;
/** These words also end the names of content fields (`programming_language`), so they need a technical qualifier. */
const METADATA_NAME =
  /(^|\.|(^|[._])(file|dir|directory|source|relative|absolute|full|url|web|download|image|img|cover|thumbnail|api|access|secret|public|private|primary|foreign|cache|sort|start|end|created?|creation|updated?|modified|publish(ed)?|publication|date|num|total|byte|detected|document|content|page)_)(key|link|path|image|time|month|day|citation|size|page|lang|language|layout)s?$/;
const DATE_NAME =
  /(^|[._$])(date|datetime|timestamp)(s?$|_)|(^|[._$])(datum|fecha|created|updated|modified|published|posted|issued|released|due|deadline|born|birthday|birthdate|dob|pubdate|mtime|ctime)$|(_at|ed_on|(created?|creation|updated?|modified|start|end)_time)$/;

/** Whether the field is indexed, but searched only on request. */
export function isMetadataField(name: string): boolean {
  const words = toSnakeCase(name);
  return METADATA_SUFFIX.test(words) || METADATA_NAME.test(words);
}

/** Whether a number in the field may be a spreadsheet's serial date or a Unix time. */
export function isDateField(name: string): boolean {
  return DATE_NAME.test(toSnakeCase(name));
}

/** Paths and ids are compared without folding: `Notes.md` and `notes.md` are different files. */
export function isCaseSensitiveField(name: string): boolean {
  return name === 'id' || name === '$source' || name === '$stamp' || name === '$directory';
}

function toSnakeCase(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|[ -]/g, '_').toLowerCase();
}
