import { isSecretHeader, Secrets } from '../detect/secrets.js';
import type { HttpTarget } from '../model/target.js';
import { basicCredentials } from '../transport/proxy.js';
import type { CredentialProvider } from './credentials.js';

/** The credentials that the user wrote into the target: its headers, or its URL. */
export function staticCredentials({ url, headers = {} }: HttpTarget): CredentialProvider {
  const basic = basicCredentials(new URL(url));
  const all = Object.entries({ ...(basic !== undefined && { Authorization: basic }), ...headers });
  const harmless = all.filter(([name, value]) => !isSecretHeader(name, value));
  const inUrl = new Secrets().addTarget({ url }).all.length > 0;
  return {
    place: harmless.length < all.length ? 'header' : inUrl ? 'url' : undefined,
    headers: ({ anonymous }) => Promise.resolve(Object.fromEntries(anonymous ? harmless : all)),
  };
}
