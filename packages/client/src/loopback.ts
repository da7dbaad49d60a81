/** @param hostname In the form of `URL.hostname`, in which an IPv4 address is normalized. */
export function isLoopback(hostname: string): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || /^127(\.\d+){3}$/.test(hostname);
}
