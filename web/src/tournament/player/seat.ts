import type { RoomState } from '../../room/api';
import { Live } from '../../room/live';
import { Outbox } from '../../room/outbox';
import { ask, type Failure } from '../../room/requests';
import type { Request } from '../../room/seats';
import type { Refusal } from '../../room/session';

/** A player's seat in one game of a tournament: the room's state, and what is on its way there. */
export class TournamentSeat {
  state: RoomState | null = null;
  trouble: Failure | null = null;
  refusal: Refusal | null = null;
  onChange = (): void => undefined;

  readonly outbox: Outbox;
  private readonly live: Live<RoomState>;

  constructor(
    private readonly room: string,
    token: string,
  ) {
    this.outbox = new Outbox(room, token, [], {
      onUnsent: () => undefined,
      onState: (state) => this.receive(state),
      onDelay: () => this.onChange(),
      onRefusal: async (error, { kind }) => {
        await this.poll();
        this.refusal = { error, takenBack: kind === 'move' };
        this.onChange();
      },
    });
    this.live = new Live(`rooms/${room}`, {
      token: () => token,
      onState: (state) => this.receive(state),
      onDown: () => void this.poll(),
    });
    this.live.wake();
  }

  wake(): void {
    this.live.wake();
    this.outbox.hurry();
  }

  loseNetwork(): void {
    if (this.live.up) this.live.drop();
  }

  close(): void {
    this.live.close();
    this.outbox.close();
  }

  send(request: Request): void {
    this.outbox.send(request);
    this.refusal = null;
    this.onChange();
  }

  private async poll(): Promise<void> {
    const known = this.state?.version ?? 0;
    const reply = await ask<RoomState>('GET', `/${this.room}`);
    if ('value' in reply) {
      // It was asked after that version was seen, so a lower one comes from a backup.
      if (reply.value.version < known) this.state = null;
      if (reply.value.version >= (this.state?.version ?? 0)) this.receive(reply.value);
    } else if (!this.live.up) {
      this.trouble = reply.error;
      this.onChange();
    }
  }

  private receive(state: RoomState): void {
    const version = this.state?.version ?? 0;
    if (state.version < version) {
      void this.poll();
      return;
    }
    if (state.version > version) this.refusal = null;
    this.state = state;
    this.trouble = null;
    this.outbox.settle(state);
    this.outbox.hurry();
    this.onChange();
  }
}
