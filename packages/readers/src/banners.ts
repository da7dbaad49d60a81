import { createReadStream, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { detectFormatByName } from './detect-format.ts';
import { collapseWhitespace } from './text-builder.ts';
import type { Content } from './types.ts';

type BannerLookup = () => Promise<string[]>;

const MIN_PAGES = 3;
/** A directory's banners are determined from this many pages, and from this many bytes of each. */
const SAMPLE_SIZE = 15;
const SAMPLE_BYTES = 32_768;
/** The most prose between a banner and the heading that replaces it. A table of contents may be longer. */
const MAX_BANNER_GAP = 200;
const LEADING_HEADING_COUNT = 3;
const MARKUP_HEADING = /<(title|h[1-6])\b[^<>]*>(.{1,500}?)<\/\1|^#{1,6} +([^\n]+)|^([^\n]+)\n=+\r?$/gims;

/** Finds banners: titles and leading headings that most Markdown and HTML pages under a directory share. */
export class SiteBanners {
  private readonly pagesByDirectory = new Map<string, string[]>();
  private readonly bannersByDirectory = new Map<string, Promise<string[]>>();
  private readonly headingsByPage = new Map<string, Promise<string[]>>();

  /** Registers the file at `segments` under `root`, if it is a page. Each directory from `root` to it may be a site. */
  addPage(root: string, segments: string[]): BannerLookup | undefined {
    const path = join(root, ...segments);
    if (!isPage(path)) return undefined;
    const directories = segments.map((_, i) => join(root, ...segments.slice(0, i)));
    for (const directory of directories) {
      const pages = this.pagesByDirectory.get(directory) ?? [];
      pages.push(path);
      this.pagesByDirectory.set(directory, pages);
    }
    return () => this.getBanners(directories);
  }

  /** For a file that is listed explicitly, the site is its directory. */
  addSinglePage(path: string): BannerLookup | undefined {
    return isPage(path) ? () => this.getBanners([dirname(path)]) : undefined;
  }

  private async getBanners(directories: string[]): Promise<string[]> {
    const banners: string[] = [];
    for (const directory of directories) {
      // An unlistable directory has no known banner.
      const lookup = this.bannersByDirectory.get(directory) ?? this.findBanners(directory).catch(() => []);
      this.bannersByDirectory.set(directory, lookup);
      banners.push(...(await lookup));
    }
    return [...new Set(banners)].sort();
  }

  private async findBanners(directory: string): Promise<string[]> {
    const pages =
      this.pagesByDirectory.get(directory) ??
      readdirSync(directory, { withFileTypes: true })
        .filter((entry) => entry.isFile() && isPage(entry.name))
        .map(({ name }) => join(directory, name));
    const sampleSize = Math.min(pages.length, SAMPLE_SIZE);
    if (sampleSize < MIN_PAGES) return [];
    const pageCounts = new Map<string, number>();
    for (let i = 0; i < sampleSize; i++) {
      const page = pages[Math.floor((i * pages.length) / sampleSize)];
      const headings = this.headingsByPage.get(page) ?? readLeadingHeadings(page).catch(() => []);
      this.headingsByPage.set(page, headings);
      for (const key of new Set(await headings)) pageCounts.set(key, (pageCounts.get(key) ?? 0) + 1);
    }
    return [...pageCounts].flatMap(([key, count]) => (key && count >= MIN_PAGES && count > sampleSize / 2 ? key : []));
  }
}

function isPage(path: string): boolean {
  const format = detectFormatByName(path);
  return format === 'html' || format === 'markdown';
}

/** Approximates the parsers with a pattern, which is many times faster. */
async function readLeadingHeadings(path: string): Promise<string[]> {
  const source = await readText(createReadStream(path, { end: SAMPLE_BYTES }));
  const { decodeHTML } = await import('entities');
  return [...source.matchAll(MARKUP_HEADING)]
    .slice(0, LEADING_HEADING_COUNT)
    .map((match) => getBannerKey(decodeHTML((match[2] ?? match[3] ?? match[4]).replace(/<[^<>]*>|\]\([^()]*\)/g, ''))));
}

function getBannerKey(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '');
}

/** If the title of a page is one of `banners`, replaces it with the page's own heading, if it has one. */
export function removeBanner(content: Content, banners: string[]): Content {
  const { title = '', text, $headings = [], $headingLevels = [], $anchors = [] } = content;
  if (!banners.includes(getBannerKey(title))) return content;
  const headings = $headings.slice(0, LEADING_HEADING_COUNT).map((span) => collapseWhitespace(text.slice(...span)));
  const index = headings.findIndex((heading) => !banners.includes(getBannerKey(heading)));
  if (index < 0) return content;
  // Notes that follow a template share their title and their first headings, and have no banner.
  const gap = index === 0 ? '' : text.slice($headings[index - 1][1], $headings[index][0]);
  const isIntroduction = gap.length > MAX_BANNER_GAP && /\p{L}[.!?]\s/u.test(gap);
  const followsBanner = index === 0 || ($headingLevels[index - 1] === 1 && !isIntroduction);
  if (!followsBanner && $headingLevels[index] > 1) return content;
  return {
    ...content,
    title: headings[index],
    $headings: $headings.slice(index),
    $headingLevels: $headingLevels.slice(index),
    $anchors: $anchors.slice(index),
  };
}
