import { describe, expect, it } from 'vitest';
import { parseAddress, readCredentials } from './address.ts';

describe('parseAddress', () => {
  it('parses the index name, the proxy path and the parameters', () => {
    expect(parseAddress('https://a.test:9200/search/papers/?shards=3&replicas=0&nodes=b.test:9200,c.test')).toEqual({
      location: 'https://a.test:9200/search/papers',
      indexName: 'papers',
      nodes: ['https://a.test:9200/search', 'https://b.test:9200/search', 'https://c.test/search'],
      shards: 3,
      replicas: 0,
    });
  });

  it.each([
    '_all',
    'a,b',
    'pap*',
    'Papers',
    '.hidden',
    'a%2Fb',
    'a#b',
    'a?shard=3',
    'a?shards=0',
    'a?replicas=',
    'a?nodes=http://b.test',
  ])('rejects %s', (path) =>
    expect(() => parseAddress(`https://a.test/${path}`)).toThrow('Invalid OpenSearch index URL'),
  );

  it.each(['me:sesame@a.test/x', 'me:12/sesame@a.test/x', 'a.test/x?password=sesame'])(
    'omits the password from the error for %s',
    (url) => {
      expect(() => parseAddress(`https://${url}`)).toThrow(/^(?!.*sesame)/);
    },
  );
});

describe('readCredentials', () => {
  const credentials = { TERMWISE_OPENSEARCH_USER: 'me', TERMWISE_OPENSEARCH_PASSWORD: 'sesame' };
  const createReader = (url, environment) => () => readCredentials(parseAddress(url), environment);

  it('sends a password to a remote host only over TLS', () => {
    expect(createReader('https://a.test/x', credentials)().auth).toEqual({ username: 'me', password: 'sesame' });
    expect(createReader('http://a.test/x', credentials)).toThrow('unencrypted');
    expect(createReader('http://localhost/x?nodes=a.test', credentials)).toThrow('unencrypted');
  });

  it('rejects incomplete credentials and a missing CA file', () => {
    expect(createReader('https://a.test/x', { TERMWISE_OPENSEARCH_USER: 'me' })).toThrow('Set both');
    expect(createReader('https://a.test/x', { TERMWISE_OPENSEARCH_CA: 'no-such.pem' })).toThrow('no-such.pem');
  });
});
