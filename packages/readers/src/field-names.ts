export type FieldRole = 'id' | 'title' | 'text';

/** In order of preference, normalized by `normalizeName`: they match `_id`, `Doc ID` and `full_text`. */
const DEFAULT_FIELD_NAMES: Record<FieldRole, string[]> = {
  id: ['id', 'docid', 'docno', 'documentid', 'pid', 'uid', 'uuid', 'pmid', 'corduid', 'identifier'],
  title: ['title', 'headline', 'documenttitle', 'articletitle', 'subject', 'heading', 'name'],
  text: [
    ...['text', 'contents', 'content', 'body', 'fulltext', 'bodytext', 'pagecontent', 'passage', 'abstract'],
    ...['description', 'article', 'document', 'message', 'review', 'comment'],
  ],
};

export const FIELD_ROLES = Object.keys(DEFAULT_FIELD_NAMES) as FieldRole[];

function normalizeName(name: string): string {
  return name.toLowerCase().replace(/[\s_"-]/g, '');
}

export function getFieldRole(name: string): FieldRole | undefined {
  return FIELD_ROLES.find((role) => DEFAULT_FIELD_NAMES[role].includes(normalizeName(name)));
}

/** Returns the `keys` that match `fieldName`, or else the default names of `role`, in order of preference. */
export function findRoleKeys(role: FieldRole, keys: string[], fieldName?: string): string[] {
  if (fieldName !== undefined && keys.includes(fieldName)) return [fieldName];
  const names = fieldName === undefined ? DEFAULT_FIELD_NAMES[role] : [normalizeName(fieldName)];
  const normalizedKeys = keys.map(normalizeName);
  const matches = names.flatMap((name) => keys.filter((_, i) => normalizedKeys[i] === name));
  // `id` takes precedence over `_id`.
  return matches.includes(role) ? [role, ...matches.filter((key) => key !== role)] : matches;
}

export function describeMissingField(role: FieldRole, keys: string[], fieldName?: string, noun = 'key'): string {
  const quotedKeys = keys.slice(0, 20).map((key) => JSON.stringify(key.slice(0, 40)));
  const list = new Intl.ListFormat('en-GB').format(keys.length > 20 ? [...quotedKeys, 'more'] : quotedKeys);
  const keySummary =
    keys.length === 0 ? `there are no ${noun}s` : `the ${noun}${keys.length === 1 ? ' is' : 's are'} ${list}`;
  return `no ${role} field${fieldName === undefined ? '' : ` "${fieldName}"`} (${keySummary}). Set --${role}-field.`;
}
