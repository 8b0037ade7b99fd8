// Exported sites in memory, and a plain file server that can swap, withhold and count their files.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { binary } from './server';

type Site = Map<string, Buffer>;

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

const fileName = (path: string) => path.replace(/(^|\/)$/, '$1index.html');

const exportsByFlags = new Map<string, Site>();

/** What `samok export` writes with these flags. */
export function exportedSite(...flags: string[]): Site {
  if (exportsByFlags.has(`${flags}`)) return exportsByFlags.get(`${flags}`);
  const parent = mkdtempSync(join(tmpdir(), 'samok-'));
  const folder = join(parent, '3학년 2반', '사목');
  execFileSync(binary, ['export', folder, ...flags]);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  const site = new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
  rmSync(parent, { recursive: true });
  exportsByFlags.set(`${flags}`, site);
  return site;
}

/** Changes the service worker's list of the files to save. */
function relisted(site: Site, change): Site {
  const worker = `${site.get('sw.js')}`.replace(/(?<=^const SITE = ).*(?=;)/, (json) => {
    const list = JSON.parse(json);
    return JSON.stringify({ ...list, files: change(list.files) });
  });
  return new Map(site).set('sw.js', Buffer.from(worker));
}

/** It saves the book only up to seven stones. The later parts are three in four of all files. */
export const firstRelease = (): Site =>
  relisted(exportedSite(), (files) =>
    files.filter(({ path }) => !/\/(0[89]|1\d)-\d+\.book$/.test(path)),
  );

/** As if the code had changed but not the book: each script and module has a name with `-next`. */
export function nextRelease(): Site {
  const rename = (text: string) => text.replace(/(-[\w-]{8})\.(js|wasm)\b/g, '$1-next.$2');
  const next: Site = new Map();
  for (const [name, bytes] of firstRelease()) {
    next.set(rename(name), /\.(html|js)$/.test(name) ? Buffer.from(rename(`${bytes}`)) : bytes);
  }
  const hashOf = ({ path }) =>
    createHash('sha256')
      .update(next.get(fileName(path)))
      .digest('base64');
  return relisted(next, (files) =>
    files.map((file) => ({ ...file, integrity: `sha256-${hashOf(file)}` })),
  );
}

export class Host {
  /** By the folder that each is in, such as `/class/`. */
  readonly sites = new Map<string, Site>();
  asked: string[] = [];
  /** The paths that had no file. */
  readonly missed: string[] = [];
  /** The connection is cut for these paths. */
  drops: RegExp | null = null;
  private port = 0;

  private readonly server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, this.address);
    const path = decodeURIComponent(pathname);
    this.asked.push(path);
    if (this.drops?.test(path)) return response.destroy();
    const file = this.fileAt(path);
    if (file) {
      // Only the service worker may keep a copy, or the offline tests would prove nothing.
      const type = TYPES[extname(fileName(path))] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' });
    } else if (this.fileAt(`${path}/`)) {
      response.writeHead(301, { location: `${pathname}/${search}` });
    } else {
      this.missed.push(path);
      response.writeHead(404);
    }
    response.end(file);
  });

  private fileAt(path: string) {
    const [folder, site] = [...this.sites].find(([folder]) => path.startsWith(folder)) ?? [];
    return site?.get(fileName(path.slice(folder.length)));
  }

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
