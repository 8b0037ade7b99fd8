import { apiUrl, backoff, scattered } from './requests';

const GREET_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 6000;
/** After this many failures on a network that otherwise works, sockets count as blocked. */
const BLOCKED_AFTER = 4;
const BLOCKED_RETRY_MS = 60_000;

interface Listener<State> {
  /** Says who is listening. */
  greeting(): object;
  /** Whether states come by another way, so that the socket is not urgent. */
  canWait(): boolean;
  onState(state: State): void;
  /** The socket was lost, or another attempt failed. */
  onDown(): void;
}

/** The socket of a room or a tournament, which finds out by itself that it is dead and comes back. */
export class Live<State> {
  up = false;

  private socket: WebSocket | null = null;
  private failures = 0;
  /** The next greeting, or without a socket the next attempt. */
  private next: ReturnType<typeof setTimeout> | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly path: string,
    private readonly listener: Listener<State>,
  ) {}

  /** Proves the socket alive, or else opens a new one without waiting. */
  wake(): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.greet();
    else this.connect();
  }

  close(): void {
    clearTimeout(this.next);
    this.stopWaiting();
    if (this.socket) {
      Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    this.socket = null;
    this.up = false;
  }

  private connect(): void {
    this.close();
    const url = apiUrl(`${this.path}/live`).href.replace(/^http/, 'ws');
    const socket = new WebSocket(url);
    this.socket = socket;
    socket.onopen = () => this.greet();
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => {
      this.stopWaiting();
      this.up = true;
      this.failures = 0;
      this.listener.onState(JSON.parse(data));
    };
    this.awaitAnswer();
  }

  /** Tells the server who is listening. A socket that is not open yet does so when it opens. */
  greet(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(this.listener.greeting()));
    this.awaitAnswer();
    clearTimeout(this.next);
    this.next = setTimeout(() => this.wake(), GREET_EVERY_MS);
  }

  private awaitAnswer(): void {
    this.deadline ??= setTimeout(() => this.drop(), ANSWER_WITHIN_MS);
  }

  private stopWaiting(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  /** Gives the socket up, and tries again after a while. */
  drop(): void {
    this.close();
    const isBlocked = this.failures >= BLOCKED_AFTER && this.listener.canWait();
    const wait = isBlocked ? scattered(BLOCKED_RETRY_MS) : backoff(this.failures);
    this.failures += 1;
    this.next = setTimeout(() => this.connect(), wait);
    this.listener.onDown();
  }
}
