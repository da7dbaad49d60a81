import { describe, expect, it } from 'vitest';
import { createTempDirectory } from '../../../../test/support/cli.ts';
import { writeFiles } from '../../../../test/support/files.ts';
import { getHeadings, readTestFile } from '../../../../test/support/reading.ts';
import { readDocuments } from '../read-documents.ts';

const HEADER = 'From: Ann <ann@example.org>\nTo: bo@example.org\nDate: Mon, 1 Jan 2024 10:00:00 +0100\n';
const SEPARATOR = 'From ann@example.org Mon Jan  1 10:00:00 2024\n';
const createMessage = (subject, body, header = '') => `${HEADER}Subject: ${subject}\n${header}\n${body}\n`;
const createMultipart = (subtype, ...parts) =>
  createMessage(
    'Parts',
    `${parts.map((part) => `--b\n${part}\n`).join('')}--b--`,
    `Content-Type: multipart/${subtype}; boundary=b\n`,
  );

describe('mail', () => {
  const mailbox = `${SEPARATOR + createMessage('One', '>From here.\n\nFrom there.')}\n${SEPARATOR + createMessage('Two', 'Drag')}`;

  it.each([
    ['a.mbox', mailbox],
    ['a.mbx', mailbox.replaceAll('\n', '\r')],
    ['Inbox', mailbox.replaceAll('\n', '\r\n')],
    ['a.mbox', `\ufeff${mailbox}`],
  ])('reads each message of the mailbox %s', async (name, content) => {
    const fields = { from: 'Ann <ann@example.org>', to: ['bo@example.org'], date: '2024-01-01T09:00:00.000Z' };
    expect(await readTestFile(name, content, {}, 7)).toMatchObject({
      documents: [
        { title: 'One', text: 'From here.\n\nFrom there.', ...fields },
        { title: 'Two', text: 'Drag', ...fields },
      ],
      problems: [],
    });
  });

  it('reads the mailboxes of a Maildir, but not its temporary and server files', async () => {
    const message = createMessage('One', 'Lift');
    const paths = ['cur/1704103200.a.host:2,S', 'new/1704103201.b.host', 'tmp/1704103202.c', 'dovecot-uidlist'];
    const files = [...paths, '.Sent/cur/1704103203.d', '.Sent/new/.keep'].map((path) => [
      path.replace(':', '_'),
      message,
    ]);
    const base = writeFiles(createTempDirectory(), Object.fromEntries(files));
    const documents = [];
    for await (const { $directory, $type, title } of readDocuments(base, { base }))
      documents.push([$directory?.[0], $type, title]);
    expect(documents).toEqual(['.Sent', 'cur', 'new'].map((directory) => [directory, 'eml', 'One']));
  });

  it('decodes the declared charset, and otherwise reports text that is not UTF-8', async () => {
    const readLatin1 = (header, options?) =>
      readTestFile('a.eml', Buffer.from(createMessage('One', 'caf\xe9', header), 'latin1'), options);
    const expected = { documents: [{ text: 'café' }], problems: [] };
    expect(await readLatin1('Content-Type: text/plain; charset=iso-8859-1\n')).toMatchObject(expected);
    expect(await readLatin1('', { encoding: 'windows-1252' })).toMatchObject(expected);
    expect((await readLatin1('')).problems).toEqual([expect.stringContaining('not UTF-8')]);
  });

  it('prefers an HTML alternative to a plain stub', async () => {
    const message = createMultipart(
      'alternative',
      '\nSee HTML.',
      'Content-Type: text/html\n\n<p>The wing <b>stalls</b> early.',
    );
    expect((await readTestFile('a.eml', message)).documents[0].text).toBe('The wing stalls early.');
  });

  it('appends attachments and forwarded messages, and reports an unreadable attachment', async () => {
    const createAttachment = (name, content) => `Content-Disposition: attachment; filename=${name}\n\n${content}`;
    const forwarded = `Content-Type: message/rfc822\n\n${createMessage('Earlier', 'Thrust')}`;
    const message = createMultipart(
      'mixed',
      '\nLift',
      createAttachment('a.md', '# Notes\nDrag'),
      createAttachment('b.json', '[{'),
      forwarded,
    );
    const { documents, problems } = await readTestFile('a.eml', message);
    expect(documents[0].text).toMatch(/^Lift\n\na.md\n\nNotes\n\nDrag\n\nEarlier.*Thrust$/s);
    expect(getHeadings(documents[0])).toEqual(['a.md', 'Notes']);
    expect(problems).toEqual([expect.stringMatching(/^a.eml, attachment b.json, line \d: not valid JSON/)]);
  });
});
