// Exported sites in memory, and a host that can swap, withhold and count their files.

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { exportSite, TYPES } from './files';

export type Release = Map<string, Buffer>;

const fileName = (path: string) => path.replace(/(^|\/)$/, '$1index.html');

let exported: Release | undefined;

export function firstRelease(): Release {
  if (exported) return exported;
  const parent = mkdtempSync(join(tmpdir(), 'samok-'));
  const folder = join(parent, 'site');
  exportSite(folder);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  exported = new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
  rmSync(parent, { recursive: true });
  return exported;
}

/** As if the code had changed but not the book: each script and module has a name with `-next`. */
export function nextRelease(): Release {
  const rename = (text: string) => text.replace(/(-[\w-]{8})\.(js|wasm)\b/g, '$1-next.$2');
  const next: Release = new Map();
  for (const [name, bytes] of firstRelease()) {
    next.set(rename(name), /\.(html|js)$/.test(name) ? Buffer.from(rename(`${bytes}`)) : bytes);
  }
  const worker = `${next.get('sw.js')}`.replace(/(?<=^const SITE = ).*(?=;)/, (json) => {
    const site = JSON.parse(json);
    for (const file of site.files) {
      const hash = createHash('sha256').update(next.get(fileName(file.path)));
      file.integrity = `sha256-${hash.digest('base64')}`;
    }
    return JSON.stringify(site);
  });
  return next.set('sw.js', Buffer.from(worker));
}

export class Host {
  /** By the folder that each is in, such as `/class/`. */
  readonly sites = new Map<string, Release>();
  asked: string[] = [];
  /** The connection is cut for these paths. */
  drops: RegExp | null = null;
  private port = 0;

  private readonly server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, this.address);
    this.asked.push(pathname);
    if (this.drops?.test(pathname)) return response.destroy();
    const [folder, site] = [...this.sites].find(([folder]) => pathname.startsWith(folder)) ?? [];
    const name = fileName(pathname.slice(folder?.length));
    if (site?.has(name)) {
      // Only the service worker may keep a copy, or the tests would prove nothing.
      const type = TYPES[extname(name)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' });
    } else if (site?.has(`${name}/index.html`)) {
      response.writeHead(301, { location: `${pathname}/${search}` });
    } else {
      response.writeHead(404);
    }
    response.end(site?.get(name));
  });

  get address() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start() {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.server.address().port;
  }

  async stop() {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }
}
