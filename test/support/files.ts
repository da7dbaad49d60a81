import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';

/** Writes `files`, keyed by relative path, and returns `directory`. */
export function writeFiles(directory: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
  }
  return directory;
}

export function toJsonLines(...records: unknown[]) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

type TextRun = [text: string, y: number, size?: number];

/** Creates a PDF of letter-size pages in Helvetica. `y` is measured from the bottom; \x01 is the ligature "fi". */
export function createPdf(pages: TextRun[][], catalog = '', extraObjects: string[] = []) {
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, i) => `${4 + 2 * i} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[1/fi]>>>>',
    ...pages.flatMap((lines, i) => {
      const stream = lines.map(([text, y, size = 10]) => `BT /F ${size} Tf 72 ${y} Td (${text}) Tj ET`).join('\n');
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * i} 0 R>>`,
        `<</Length ${stream.length}>>stream\n${stream}\nendstream`,
      ];
    }),
    ...extraObjects,
  ];
  let pdf = '%PDF-1.4\n';
  let xrefTable = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [i, object] of objects.entries()) {
    xrefTable += `${String(pdf.length).padStart(10, '0')} 00000 n \n`;
    pdf += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  return Buffer.from(
    `${pdf}${xrefTable}trailer<</Root 1 0 R/Size ${objects.length + 1}>>\nstartxref\n${pdf.length}\n%%EOF`,
  );
}

export function createZip(files: Record<string, string | Uint8Array>) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])));
}

/** Creates a DOCX file from paragraphs, each with an optional style such as `Heading1`. */
export function createDocx(paragraphs: [text: string, style?: string][]) {
  const body = paragraphs.map(
    ([text, style]) =>
      `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}<w:r><w:t>${text}</w:t></w:r></w:p>`,
  );
  const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
  const document = `<w:document xmlns:w="${namespace}"><w:body>${body.join('')}</w:body></w:document>`;
  return createZip({ 'word/document.xml': document });
}
