import { readFileSync } from 'node:fs';
import { getErrorMessage, TermwiseError } from '@termwise/common';

/** A parsed index URL: `https://host:9200/name?shards=12&replicas=1&nodes=other:9200`. */
export interface IndexAddress {
  /** The URL without its query string. */
  location: string;
  indexName: string;
  /** Requests are sent to these nodes round-robin, skipping unavailable ones. */
  nodes: string[];
  shards?: number;
  replicas?: number;
  /** The `timeout` parameter, which overrides the request timeout. */
  timeoutSeconds?: number;
}

export interface Credentials {
  auth?: { username: string; password: string };
  ca?: Buffer;
}

/** Stricter than OpenSearch's rule, so that a name cannot be a pattern, a list or an endpoint such as `_all`. */
const INDEX_NAME_PATTERN = /^[a-z0-9][a-z0-9._-]{0,254}$/;
const LOOPBACK_PATTERN = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const URL_PARAMETERS = ['shards', 'replicas', 'nodes', 'timeout'];
const MAX_SHARD_COUNT = 1024;
const MAX_TIMEOUT_SECONDS = 86_400;

/** @throws TermwiseError `usage`. Its message never quotes the URL, which may contain a password. */
export function parseAddress(url: string): IndexAddress {
  if (url.includes('@')) {
    throw createUrlError(
      'Remove the user name and password, and set TERMWISE_OPENSEARCH_USER and TERMWISE_OPENSEARCH_PASSWORD',
    );
  }
  if (!URL.canParse(url)) throw createUrlError('The expected form is https://host:9200/name');
  const { origin, protocol, pathname, searchParams, hash } = new URL(url);
  const [, basePath, indexName] = /^(.*)\/([^/]+)\/*$/.exec(pathname) ?? [];
  if (!indexName || !INDEX_NAME_PATTERN.test(indexName) || hash) {
    throw createUrlError(
      'Its path must end with an index name of lowercase letters, digits, ".", "-" and "_" that starts with a letter or a digit',
    );
  }
  if ([...searchParams.keys()].some((key) => !URL_PARAMETERS.includes(key))) {
    throw createUrlError('The supported parameters are shards, replicas, nodes and timeout');
  }
  const extraHosts = searchParams.getAll('nodes').flatMap((list) => list.split(','));
  if (extraHosts.some((host) => /[/?#]/.test(host) || !URL.canParse(`${protocol}//${host}`))) {
    throw createUrlError('The nodes parameter must have the form nodes=host2:9200,host3:9200');
  }
  const origins = new Set([origin, ...extraHosts.map((host) => new URL(`${protocol}//${host}`).origin)]);
  return {
    location: `${origin}${basePath}/${indexName}`,
    indexName,
    nodes: Array.from(origins, (nodeOrigin) => nodeOrigin + basePath),
    shards: parseInteger(searchParams, 'shards', 1, MAX_SHARD_COUNT),
    replicas: parseInteger(searchParams, 'replicas', 0, MAX_SHARD_COUNT),
    timeoutSeconds: parseInteger(searchParams, 'timeout', 1, MAX_TIMEOUT_SECONDS),
  };
}

function parseInteger(parameters: URLSearchParams, name: string, min: number, max: number): number | undefined {
  const value = parameters.get(name);
  if (value === null) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw createUrlError(`${name} must be an integer from ${min} to ${max}, but is ${JSON.stringify(value)}`);
}

function createUrlError(detail: string): TermwiseError {
  return new TermwiseError('usage', `Invalid OpenSearch index URL. ${detail}.`);
}

/** @throws TermwiseError `usage` for incomplete credentials, a password over remote HTTP, or an unreadable CA file. */
export function readCredentials({ location, nodes }: IndexAddress, environment: NodeJS.ProcessEnv): Credentials {
  const { TERMWISE_OPENSEARCH_USER: username, TERMWISE_OPENSEARCH_PASSWORD: password } = environment;
  if (!username !== !password) {
    throw new TermwiseError('usage', 'Set both TERMWISE_OPENSEARCH_USER and TERMWISE_OPENSEARCH_PASSWORD, or neither.');
  }
  const isInsecure = ({ protocol, hostname }: URL): boolean => protocol === 'http:' && !LOOPBACK_PATTERN.test(hostname);
  if (password && nodes.some((node) => isInsecure(new URL(node)))) {
    throw new TermwiseError(
      'usage',
      `The password would be sent unencrypted to ${location}. Use https, or unset TERMWISE_OPENSEARCH_USER and TERMWISE_OPENSEARCH_PASSWORD.`,
    );
  }
  const caPath = environment.TERMWISE_OPENSEARCH_CA;
  try {
    return {
      auth: username && password ? { username, password } : undefined,
      ca: caPath ? readFileSync(caPath) : undefined,
    };
  } catch (error) {
    throw new TermwiseError(
      'usage',
      `Cannot read the file in TERMWISE_OPENSEARCH_CA (${getErrorMessage(error)}). Set it to the path of a PEM file.`,
    );
  }
}
