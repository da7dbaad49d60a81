import { isIP, isIPv6 } from 'node:net';
import { hostname } from 'node:os';
import { isLoopback } from '@termwise/client';
import { TermwiseError } from '@termwise/engine';
import type { FastifyRequest } from 'fastify';
import { HttpError } from '../errors.ts';

export interface HostPolicy {
  /** Whether the server listens on a non-loopback address. */
  isExposed: boolean;
  /** The configured host names. */
  allowedNames: Set<string>;
  /** Whether `allowedHosts` has a loopback name, which declares a proxy on this machine. */
  hasLoopbackProxy: boolean;
}

export function createHostPolicy(host: string, allowedHosts: string[]): HostPolicy {
  const allowedNames = allowedHosts.map(normalizeHostname);
  return {
    isExposed: !isLoopback(normalizeHostname(host)),
    allowedNames: new Set([normalizeHostname(host), ...allowedNames]),
    hasLoopbackProxy: allowedNames.some(isLoopback),
  };
}

/** Converts a host name, IP address or URL to the form of `URL.hostname`. */
export function normalizeHostname(host: string): string {
  const url = URL.parse(host.includes('://') ? host : `http://${isIPv6(host) ? `[${host}]` : host}`);
  if (url) return url.hostname;
  throw new TermwiseError(
    'usage',
    `"${host}" is not a host name or IP address. Use a value such as search.example.org.`,
  );
}

/** Rejects cross-origin requests and DNS rebinding. */
export function checkHostAndOrigin(request: FastifyRequest, hosts: HostPolicy): void {
  const { host = '', origin, 'sec-fetch-site': site, 'sec-fetch-dest': destination } = request.headers;
  const target = URL.parse(`http://${host}`);
  if (!target || !isAllowedHost(target.hostname, hosts)) {
    throwForbidden(`The Host header "${host}" is not allowed. To allow it, start the server with --allow-host.`);
  }
  // The page's assets are public, and it needs them to display an API error.
  if (request.routeOptions.config.access === 'open' && site !== 'cross-site' && site !== 'same-site') return;
  // Unlike a comparison with Host, the browser's own classification is unaffected by a proxy.
  if (origin !== undefined && site !== 'same-origin' && !isSameOrigin(origin, host, hosts)) {
    throwForbidden(`Cross-origin requests from ${origin} are not allowed. For a proxy, pass its name to --allow-host.`);
  }
  // Image and script requests have no Origin header. Navigation is allowed: the referrer cannot read the response.
  if ((site === 'cross-site' || site === 'same-site') && destination !== 'document') {
    throwForbidden('Cross-site requests are not allowed.');
  }
}

function isAllowedHost(name: string, { isExposed, allowedNames }: HostPolicy): boolean {
  if (isLoopback(name) || allowedNames.has(name)) return true;
  // DNS rebinding needs a domain name, so any IP address is safe.
  return isExposed && (isIP(name.replace(/^\[|\]$/g, '')) > 0 || name === hostname().toLowerCase());
}

/** Behind a proxy that rewrites Host, the page's origin is an allowed name on any port. */
function isSameOrigin(origin: string, host: string, { allowedNames, hasLoopbackProxy }: HostPolicy): boolean {
  const url = URL.parse(origin);
  if (!url) return false;
  if (url.host === host.toLowerCase()) return true;
  return isLoopback(url.hostname) ? hasLoopbackProxy : allowedNames.has(url.hostname);
}

function throwForbidden(message: string): never {
  throw new HttpError(403, 'unauthorized', message);
}
