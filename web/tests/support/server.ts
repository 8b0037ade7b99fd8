import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { APIRequestContext } from '@playwright/test';

export const binary =
  process.env.SAMOK_BIN ?? fileURLToPath(new URL('../../../target/debug/samok', import.meta.url));

function addressOf(server) {
  return new Promise<string>((resolve, reject) => {
    createInterface({ input: server.stdout }).on('line', (line) => {
      const address = line.match(/http:\/\/127\.0\.0\.1:\d+/);
      if (address) resolve(address[0]);
    });
    server.on('error', reject);
    server.on('exit', (code) => reject(new Error(`${binary} exited with ${code}`)));
  });
}

/** The real binary on a throwaway database. Started again, it has the same rooms and port. */
export class Server {
  address = 'http://127.0.0.1:0';
  private readonly folder = mkdtempSync(join(tmpdir(), 'samok-'));
  private readonly env = {
    ...process.env,
    SAMOK_DATABASE: `sqlite:${join(this.folder, 'rooms.db')}`,
  };
  private child: ChildProcess | undefined;

  async start(...flags: string[]) {
    this.child = spawn(binary, ['serve', '--listen', new URL(this.address).host, ...flags], {
      env: this.env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.address = await addressOf(this.child);
  }

  /** The link that its operator would send to a host who has lost their tournament. */
  recover(code: string) {
    const call = ['recover', code, '--public-url', this.address];
    return execFileSync(binary, call, { env: this.env, encoding: 'utf8' }).split('\n')[0];
  }

  async kill() {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  /** Copies the database between two runs. The result puts that copy back the same way. */
  async backUp() {
    const copy = mkdtempSync(join(tmpdir(), 'samok-'));
    await this.kill();
    cpSync(this.folder, copy, { recursive: true });
    await this.start();
    return async () => {
      await this.kill();
      rmSync(this.folder, { recursive: true });
      cpSync(copy, this.folder, { recursive: true });
      rmSync(copy, { recursive: true });
      await this.start();
    };
  }

  async discard() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

/** Gets from the API, or posts `data` to it. A refusal fails the test. */
export async function api(request: APIRequestContext, url: string, data?: object, token?: string) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const options = { method: data ? 'POST' : 'GET', data, headers, failOnStatusCode: true };
  return (await request.fetch(url, options)).json();
}
