import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { binary } from './server';

export const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export function exportSite(folder: string, ...flags: string[]) {
  execFileSync(binary, ['export', folder, ...flags]);
}

/** A plain file server on loopback: it knows nothing of the site, and sends only a type. */
export async function serveFiles(root: string) {
  const requests: { path: string; status: number }[] = [];
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url ?? '', 'http://localhost');
    const path = decodeURIComponent(pathname);
    const file = join(root, path, path.endsWith('/') ? 'index.html' : '');
    const found = statSync(file, { throwIfNoEntry: false });
    if (!found) response.writeHead(404).end();
    else if (found.isDirectory()) {
      response.writeHead(301, { location: `${pathname}/${search}` }).end();
    } else {
      const type = TYPES[extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type }).end(readFileSync(file));
    }
    requests.push({ path, status: response.statusCode });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
