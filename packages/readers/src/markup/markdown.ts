import GithubSlugger from 'github-slugger';
import MarkdownIt from 'markdown-it';
// @ts-expect-error The package has no type declarations.
import footnotePlugin from 'markdown-it-footnote';
import { findRoleKeys } from '../field-names.ts';
import { createNestingError } from '../problems.ts';
import { findTitleHeading, SUPERSCRIPT_END, SUPERSCRIPT_START, TextBuilder } from '../text-builder.ts';
import type { Content } from '../types.ts';
import { splitFrontMatter } from './front-matter.ts';
import { addHtml, parsePage } from './html.ts';

type Token = ReturnType<InstanceType<typeof MarkdownIt>['parse']>[number];

/** markdown-it silently discards the input after a block at this level. A list takes two levels. */
const MAX_NESTING = 1000;
/** Other text in angle brackets, such as `<filename>` or `List<String>`, is content. */
const HTML_TAG =
  /^<(\/|!|[^>]*=|(a|b|i|u|s|p|em|strong|sub|kbd|code|tt|span|small|mark|del|ins|var|li|[ou]l|details|summary|ruby)>)/i;
/** Code, which is preserved, or else a comment, an import, an export or a component's tag. */
const MDX_SYNTAX =
  /(^ *(```|~~~).*?(?:^ *\2|(?!.))|`[^`\n]*`)|\{\/\*.*?(?:\*\/\}|(?!.))|(?<=(?<!.)|\n\n|(?<!.)\n)(?:import|export) [^\n]*(?:\n[^\n]+)*|<\/?[A-Z][\w.]*(?:\s(?:[^<>{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)?\/?>/gms;

/** Extracts the text without markup, its headings with GitHub's anchors, and front matter as fields. */
export async function parseMarkdown(source: string, isMdx = false): Promise<Content> {
  const { body, fields = {}, problem } = await splitFrontMatter(source);
  const builder = new TextBuilder();
  const slugger = new GithubSlugger();
  const tokens = tokenizeMarkdown(body, isMdx);
  let row = '';
  for (const [i, token] of tokens.entries()) {
    if (token.type === 'fence' || token.type === 'code_block') builder.add(token.content);
    else if (token.type === 'html_block') {
      addHtml(parsePage(token.content), builder, { createAnchor: (text, id) => id ?? slugger.slug(text) });
    } else if (token.type === 'tr_close') {
      builder.add(row);
      row = '';
    } else if (token.type === 'inline') {
      const { type, tag } = tokens[i - 1];
      const text = getInlineText(token);
      if (tag === 'td' || tag === 'th') row += `${text}\t`;
      else if (type !== 'heading_open') builder.add(text);
      else {
        const [suffix = '', explicitId] = /\{#([^\s{}]+)\}$/.exec(text) ?? [];
        const anchor = explicitId ?? slugger.slug(getSlugText(token));
        builder.add(text.slice(0, text.length - suffix.length), { level: Number(tag[1]), anchor });
      }
    }
  }
  const content = builder.finish();
  const [titleKey] = findRoleKeys('title', Object.keys(fields), 'title');
  const { [titleKey]: title, ...otherFields } = fields;
  return { title: title ? String(title) : findTitleHeading(content), ...content, fields: otherFields, problem };
}

/** Without `footnote_tail`, definitions remain in position, including those that nothing references. */
const MARKDOWN_PARSER = new MarkdownIt({ html: true, maxNesting: MAX_NESTING })
  .use(footnotePlugin)
  .disable(['footnote_tail', 'footnote_inline']);

function tokenizeMarkdown(body: string, isMdx: boolean): Token[] {
  // MDX has no indented code: the content of a component is indented freely.
  MARKDOWN_PARSER[isMdx ? 'disable' : 'enable']('code');
  const tokens = MARKDOWN_PARSER.parse(isMdx ? body.replace(MDX_SYNTAX, (_, code) => code ?? ' ') : body, {});
  if (tokens.some(({ level }) => level >= MAX_NESTING - 1))
    throw createNestingError('lists and quotes', MAX_NESTING / 2);
  return tokens;
}

function getInlineText({ children }: Token): string {
  let rubyText = '';
  const parts = (children ?? []).map((token, i, siblings) => {
    const { type, content } = token;
    if (type === 'softbreak' || type === 'hardbreak') return '\n';
    if (type === 'footnote_ref') return SUPERSCRIPT_END;
    if (type === 'image') return getInlineText(token);
    if (type !== 'html_inline') {
      const previousTag = siblings[i - 1]?.content;
      if (previousTag === '<rt>') rubyText += content;
      return previousTag === '<rt>' || previousTag === '<rp>' ? '' : content;
    }
    if (/^<\/?sup\b/i.test(content)) return content[1] === '/' ? SUPERSCRIPT_END : SUPERSCRIPT_START;
    if (/^<(br|\/?(li|p|div|t[dhr]))\b(?!-)/i.test(content)) return '\n';
    return HTML_TAG.test(content) || /^<r[tp]>/.test(content) ? '' : content;
  });
  return parts.join('') + (rubyText && `\n${rubyText}`);
}

/** GitHub derives a slug from the rendered text, which has no images or tags. */
function getSlugText({ children }: Token): string {
  return (children ?? [])
    .map(({ type, content }) => (type === 'text' || type === 'code_inline' ? content : ''))
    .join('');
}
