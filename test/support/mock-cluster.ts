import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const NO_BUCKETS = { buckets: [] };
export const EMPTY_RESPONSE = {
  _shards: { total: 2, successful: 2, failed: 0 },
  hits: { total: { value: 0 }, hits: [] },
  aggregations: {
    indexed: NO_BUCKETS,
    filterable: NO_BUCKETS,
    k: NO_BUCKETS,
    length: { value: 0 },
    size: { value: null },
    sections: { value: 0 },
  },
};

/**
 * A minimal OpenSearch mock on loopback that supports opening an index, writes and empty searches. `faults` maps an endpoint
 * to a function that may return `[status, body]` to override the response, 'drop' to close the connection, 'hang' to
 * send nothing, or 'stall' to send only the headers. The endpoint of the cluster's root is `/`.
 */
export async function startMockCluster(tls) {
  const records = new Map();
  const mock = { url: '', faults: {}, requests: [], storedIds: [], getItemFailure: (_document) => undefined };
  let definition = null;

  function handleBulk(body) {
    const sources = body.split('\n').filter((_, i) => i % 2);
    const items = sources.map((line) => {
      const document = JSON.parse(JSON.parse(line).json);
      const failure = mock.getItemFailure(document);
      if (!failure) mock.storedIds.push(document.id);
      return { index: failure ?? { status: 201, result: 'created' } };
    });
    return { items };
  }

  function handleRequest(method, endpoint, id, body) {
    if (endpoint === '/') return [200, { version: { distribution: 'opensearch', number: '3.5.0' } }];
    if (endpoint === '' && method === 'PUT') definition = JSON.parse(body);
    if (endpoint === '')
      return definition ? [200, { papers: definition }] : [404, { error: { type: 'index_not_found_exception' } }];
    if (endpoint === '_create' || endpoint === '_doc') records.set(id, JSON.parse(body));
    if (endpoint === '_mget') return [200, { docs: JSON.parse(body).ids.map((id) => ({ _source: records.get(id) })) }];
    if (endpoint === '_msearch') return [200, { responses: body.match(/.*\n.*\n/g).map(() => EMPTY_RESPONSE) }];
    return [200, endpoint === '_bulk' ? handleBulk(body) : EMPTY_RESPONSE];
  }

  const server = (tls ? https : http).createServer(tls ?? {}, async (request, response) => {
    const [, indexName, endpoint = indexName ? '' : '/', id] = request.url.split('?')[0].split('/');
    const body = await text(request);
    mock.requests.push({
      method: request.method,
      url: request.url,
      endpoint,
      body,
      authorization: request.headers.authorization,
    });
    const result = mock.faults[endpoint]?.(body) ?? handleRequest(request.method, endpoint, id, body);
    if (result === 'drop') return request.socket.destroy();
    if (result === 'hang') return;
    if (result === 'stall') return response.writeHead(200, { 'content-type': 'application/json' }).write('{');
    const isHtml = typeof result[1] === 'string';
    response.writeHead(result[0], { 'content-type': isHtml ? 'text/html' : 'application/json' });
    response.end(isHtml ? result[1] : JSON.stringify(result[1]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  mock.url = `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}/papers`;
  return mock;
}

/** Returns a fault that yields `result` for its first `count` calls. */
export function repeatFault(count, result) {
  let remainingCount = count;
  return () => (remainingCount-- > 0 ? result : undefined);
}
