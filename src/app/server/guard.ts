import { hostname, networkInterfaces } from "node:os";
import { Refusal } from "./reply.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const EVERYWHERE = ["0.0.0.0", "::"];

/** An address or name as a URL has it. */
export const inUrl = (host: string): string => (host.includes(":") ? `[${host}]` : host.toLowerCase());

/** The names by which a server that listens on `host` may be called. */
export function ownNames(host: string, allowed: readonly string[]): Set<string> {
  const addresses = (): string[] =>
    Object.values(networkInterfaces()).flatMap((all = []) => all.map((one) => one.address));
  const machine = EVERYWHERE.includes(host) ? [hostname(), ...addresses()] : [];
  return new Set([...LOOPBACK, ...[host, ...machine, ...allowed].map(inUrl)]);
}

/**
 * Keeps other sites' pages out. One that points its own name at this machine sends that name as `Host`, and one that
 * calls this address sends its `Origin`. The port of `Host` is free, since tunnels and containers change it.
 */
export function checkCaller(names: ReadonlySet<string>, host = "", origin?: string): void {
  const asked = host.toLowerCase();
  if (!names.has(asked.replace(/:\d+$/, ""))) {
    throw new Refusal(403, "The Host header does not name this server. tripla serve --allow-host adds a name.");
  }
  if (origin !== undefined && origin !== `http://${asked}` && origin !== `https://${asked}`) {
    throw new Refusal(403, "The Origin header names another site. Only this server's own page may call it.");
  }
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // The score report gives each bar its width in an attribute.
  "style-src-attr 'unsafe-inline'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

/** Sent with every answer. */
export const SAFETY_HEADERS = {
  "content-security-policy": POLICY.join("; "),
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};
