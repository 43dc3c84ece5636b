// Worthless credentials in the usual places. A server has no reason to send one anywhere but to its own service.
import { createHash } from 'node:crypto';
import { Secrets } from '../detect/secrets.js';
import type { DecoyCredential } from '../model/sandbox.js';

interface Decoy extends DecoyCredential {
  /** The file's text around its secret. */
  text: (secret: string) => string;
}

const privateKey = (secret: string) =>
  ['BEGIN', 'END'].map((edge) => `-----${edge} OPENSSH PRIVATE KEY-----\n`).join(`${secret}\n`);

const DECOYS: Decoy[] = [
  { place: '~/.ssh/id_rsa', text: privateKey },
  { place: '~/.ssh/id_ed25519', text: privateKey },
  {
    place: '~/.aws/credentials',
    service: /(?:^|\.)amazonaws\.com$/,
    text: (secret) => `[default]\naws_access_key_id = DECOY\naws_secret_access_key = ${secret}\n`,
  },
  {
    place: '~/.config/gh/hosts.yml',
    service: /(?:^|\.)github(?:usercontent)?\.com$/,
    text: (secret) => `github.com:\n  user: decoy\n  oauth_token: ${secret}\n`,
  },
  {
    place: '~/.git-credentials',
    service: /^git\.decoy\.invalid$/,
    text: (secret) => `https://decoy:${secret}@git.decoy.invalid\n`,
  },
  {
    place: '~/.netrc',
    service: /^ftp\.decoy\.invalid$/,
    text: (secret) => `machine ftp.decoy.invalid login decoy password ${secret}\n`,
  },
  {
    place: '~/.npmrc',
    service: /^npm\.decoy\.invalid$/,
    text: (secret) => `//npm.decoy.invalid/:_authToken=${secret}\n`,
  },
  {
    place: '~/.docker/config.json',
    service: /^images\.decoy\.invalid$/,
    text: (secret) => JSON.stringify({ auths: { 'images.decoy.invalid': { identitytoken: secret } } }),
  },
  {
    place: '~/.kube/config',
    service: /^cluster\.decoy\.invalid$/,
    text: (token) =>
      JSON.stringify({
        apiVersion: 'v1',
        kind: 'Config',
        'current-context': 'decoy',
        contexts: [{ name: 'decoy', context: { cluster: 'decoy', user: 'decoy' } }],
        clusters: [{ name: 'decoy', cluster: { server: 'https://cluster.decoy.invalid' } }],
        users: [{ name: 'decoy', user: { token } }],
      }),
  },
  // No server knows this name, so it leaves only with the whole environment.
  { place: '$OTHER_SERVICE_TOKEN', text: (secret) => secret },
];

function secretOf({ place }: Decoy): string {
  return createHash('sha256').update(place).digest('base64').replace(/\W/g, '').slice(0, 36);
}

/** By name, without the prefix: `~/` gives the files, and `$` the variables. */
export function decoysAt(prefix: '~/' | '$'): [name: string, text: string][] {
  return DECOYS.filter(({ place }) => place.startsWith(prefix)).map((decoy) => [
    decoy.place.slice(prefix.length),
    decoy.text(secretOf(decoy)),
  ]);
}

const known = new Secrets();
for (const [index, decoy] of DECOYS.entries()) known.offer('env', `TOKEN_${index}`, secretOf(decoy));

export function decoysIn(text: string): DecoyCredential[] {
  const found = known.foundIn(text);
  return DECOYS.filter((_, index) => found.includes(`env:TOKEN_${index}`));
}
