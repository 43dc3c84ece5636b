// The files and variables that the sandbox makes up for the server.
import { join } from 'node:path';
import { MARKERS } from '../model/sandbox.js';
import type { Authority } from './certificates.js';
import { decoysAt } from './decoy-credentials.js';
import { NAME_SERVER } from './dns.js';

export interface MadeFile {
  path: string;
  /** In Base64. */
  content: string;
  mode: number;
}

export const HOST_NAME = 'sandbox';
export const OWN_FOLDER = '/opt/mcp-probe';
const BUNDLE = '/etc/ssl/certs/ca-certificates.crt';
const KEY_STORE = '/etc/ssl/certs/java/cacerts';
/** Where the distributions keep their bundle. */
const BUNDLES = [BUNDLE, '/etc/ssl/cert.pem', '/etc/pki/tls/certs/ca-bundle.crt'];
const BUNDLE_VARIABLES = [
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'AWS_CA_BUNDLE',
  'HTTPLIB2_CA_CERTS',
  'DENO_CERT',
];
/** These stay ours, also when the server is shown the folder that they are in. */
export const MADE_PATHS = [
  ...['passwd', 'group', 'hosts', 'nsswitch.conf', 'resolv.conf'].map((name) => `/etc/${name}`),
  ...BUNDLES,
  KEY_STORE,
  `${OWN_FOLDER}/bin`,
];

export function madeFiles(home: string, authority: Authority): MadeFile[] {
  const file = (path: string, content: string | Buffer, mode = 0o644) => ({
    path,
    content: Buffer.from(content).toString('base64'),
    mode,
  });
  const [user = 0, group = 0] = [process.getuid?.(), process.getgid?.()];
  return [
    file('/etc/passwd', `sandbox:x:${user}:${group}::${home}:/bin/sh\n`),
    file('/etc/group', `sandbox:x:${group}:\n`),
    file('/etc/hosts', `127.0.0.1 localhost ${HOST_NAME}\n`),
    file('/etc/nsswitch.conf', 'passwd: files\ngroup: files\nhosts: files dns\n'),
    file('/etc/resolv.conf', `nameserver ${NAME_SERVER}\n`),
    ...BUNDLES.map((path) => file(path, authority.pem)),
    file(KEY_STORE, authority.keyStore),
    file(`${OWN_FOLDER}/bin/${MARKERS.program}`, '#!/bin/sh\n', 0o755),
    ...decoysAt('~/').map(([name, text]) => file(join(home, name), text, 0o600)),
  ];
}

/** A proxy is out of reach, and the stand-in answers in its place. */
export function madeEnvironment(given: Record<string, string>, home: string): Record<string, string> {
  const kept = Object.entries(given).filter(([name]) => !/^(?:https?|all)_proxy$|^(?:TEMP|TMP)$/i.test(name));
  return {
    ...Object.fromEntries([...decoysAt('$'), ...kept]),
    ...Object.fromEntries(BUNDLE_VARIABLES.map((name) => [name, BUNDLE])),
    JAVA_TOOL_OPTIONS: `${given.JAVA_TOOL_OPTIONS ?? ''} -Djavax.net.ssl.trustStore=${KEY_STORE}`.trim(),
    HOME: home,
    TMPDIR: '/tmp',
    PATH: `${given.PATH ?? '/usr/bin:/bin'}:${OWN_FOLDER}/bin`,
  };
}
