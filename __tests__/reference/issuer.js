import { respond } from './respond.js';

/** An `http` hook that lists an authorization server on the server's own origin, whose metadata names `issuerOf(listed)`. */
export const issuing = (issuerOf) => (request, response, server) => {
  if (!request.url.startsWith('/.well-known/')) return false;
  const listed = new URL('/login', server.url).href;
  const document = {
    '/.well-known/oauth-protected-resource': { resource: server.url, authorization_servers: [listed] },
    '/.well-known/openid-configuration/login': {
      issuer: issuerOf(listed),
      token_endpoint: `${listed}/token`,
    },
  }[request.url];
  return respond(request, response, document ? 200 : 404, document);
};
