// One port and one throwaway database, served by one binary after another.

import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

function onSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'samok-'));
  return {
    url: `sqlite:${join(folder, 'rooms.db')}`,
    drop: () => rmSync(folder, { recursive: true }),
  };
}

/** Needs `psql` on PATH. */
function onPostgres() {
  const admin = process.env.SAMOK_TEST_POSTGRES;
  const run = (sql: string) => execFileSync('psql', ['--no-psqlrc', '--command', sql, admin]);
  const name = `samok_test_${randomBytes(8).toString('hex')}`;
  run(`CREATE DATABASE ${name}`);
  const url = new URL(admin);
  url.pathname = name;
  return { url: url.href, drop: () => run(`DROP DATABASE ${name} WITH (FORCE)`) };
}

export class Upgrade {
  address = 'http://127.0.0.1:0';
  private readonly database: { url: string; drop: () => unknown };
  private child: ChildProcess | undefined;

  constructor(engine: 'SQLite' | 'PostgreSQL') {
    this.database = engine === 'SQLite' ? onSqlite() : onPostgres();
  }

  async start(binary: string) {
    const child = spawn(binary, ['serve', '--listen', new URL(this.address).host], {
      env: { ...process.env, SAMOK_DATABASE: this.database.url },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.child = child;
    this.address = await new Promise<string>((resolve, reject) => {
      createInterface({ input: child.stdout }).on('line', (line) => {
        const address = line.match(/http:\/\/127\.0\.0\.1:\d+/);
        if (address) resolve(address[0]);
      });
      child.on('error', reject);
      child.on('exit', (code) => reject(new Error(`${binary} exited with ${code}`)));
    });
  }

  /** Shuts the server down, as an operator would. */
  async stop() {
    if (this.child?.kill('SIGTERM')) await once(this.child, 'exit');
  }

  async discard() {
    await this.stop();
    this.database.drop();
  }
}
