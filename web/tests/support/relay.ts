import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A network between one browser and a server, which a test can cut and mend. */
export class Relay {
  address = '';
  private open = true;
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
        from.pipe(to);
      }
    });
    await once(this.listener.listen(0, '127.0.0.1').unref(), 'listening');
    this.address = `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  cut() {
    this.open = false;
    for (const socket of this.sockets) socket.destroy();
  }

  mend() {
    this.open = true;
  }

  close() {
    this.cut();
    this.listener.close();
  }
}
