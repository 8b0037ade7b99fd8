import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A network between one browser and a server, which a test can cut and mend. */
export class Relay {
  address = '';
  private open = true;
  private isSilent = false;
  private readonly sockets = new Set<Socket>();
  private readonly listener = createServer();

  async start(target: string) {
    this.listener.on('connection', (client) => {
      if (!this.open) return client.destroy();
      const server = connect(Number(new URL(target).port), '127.0.0.1');
      for (const [from, to] of [
        [client, server],
        [server, client],
      ]) {
        this.sockets.add(from);
        from.on('error', () => to.destroy());
        from.on('close', () => this.sockets.delete(from) && to.end());
        from.on('data', (bytes) => to.write(bytes));
        if (this.isSilent) from.pause();
      }
    });
    await once(this.listener.listen(0, '127.0.0.1').unref(), 'listening');
    this.address = `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  cut() {
    this.open = false;
    for (const socket of this.sockets) socket.destroy();
  }

  /** Passes nothing on and closes nothing, as Wi-Fi that has faded. */
  silence() {
    this.isSilent = true;
    for (const socket of this.sockets) socket.pause();
  }

  mend() {
    this.open = true;
    this.isSilent = false;
    for (const socket of this.sockets) socket.resume();
  }

  close() {
    this.cut();
    this.listener.close();
  }
}
