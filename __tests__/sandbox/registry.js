// An npm registry on loopback, with the packages that a test gives it.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { scratch } from '../support/scratch.js';

function tarballOf({ files = {}, ...manifest }) {
  const entries = Object.entries({ ...files, 'package.json': manifest });
  const folder = scratch(Object.fromEntries(entries.map(([path, text]) => [`package/${path}`, text])));
  return execFileSync('tar', ['-cz', '-C', folder, 'package']);
}

/**
 * Each package is a manifest, with `files: { path: text }`. The last of a name is `latest`.
 * A request for the package `stalls` is never answered. `env` points npm here, and away from the user's own settings.
 */
export async function startRegistry(packages) {
  const requests = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url.slice(1));
    requests.push(path);
    if (path === 'stalls') return;
    const index = /^-\/(\d+)\.tgz$/.exec(path)?.[1];
    if (index) return response.end(tarballOf(packages[index]));
    const versions = packages
      .map((one, at) => ({ ...one, files: undefined, dist: { tarball: `${url}-/${at}.tgz` } }))
      .filter(({ name }) => name === path);
    response.writeHead(versions.length > 0 ? 200 : 404, { 'content-type': 'application/json' });
    response.end(
      JSON.stringify({
        name: path,
        'dist-tags': { latest: versions.at(-1)?.version, first: versions[0]?.version },
        versions: Object.fromEntries(versions.map((one) => [one.version, one])),
      }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const home = scratch({ '.npmrc': `registry=${url}\nfetch-retries=0\nnoproxy=127.0.0.1\n` });
  const env = { npm_config_userconfig: join(home, '.npmrc'), npm_config_cache: join(home, 'cache') };
  const close = () => server.close().closeAllConnections();
  return { url, env, requests, server, close };
}
