// What the host can do to one player, to one pairing, and to the whole tournament.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pageLink } from '../../lib/links';
import { t } from '../../lib/messages';
import type { Failure } from '../../online/requests';
import { CloseButton, Dialog } from '../../room/Dialog';
import { LinkBox } from '../../room/LinkBox';
import { NameField, nameIn } from '../../room/NameField';
import { Button } from '../../table/Table';
import type {
  GameResult,
  PlayerChange,
  ResultRequest,
  TournamentGame,
  TournamentStanding,
} from '../api';
import { playerIn } from '../games';
import { hostFailureText, wholeTournamentLink } from '../requests';
import type { TournamentSession } from '../session';
import { useRequest } from '../useRequest';

interface Props {
  session: TournamentSession;
  onClose(): void;
}

export function PlayerDialog(
  props: Props & { player: TournamentStanding; isPlaying: boolean },
): JSX.Element {
  const { session, player, isPlaying, onClose } = props;
  const { run, problem } = useRequest(hostFailureText);
  const [isRemoving, setIsRemoving] = useState(false);
  const amend = (change: PlayerChange, done?: () => void): void =>
    run(() => session.command('PATCH', `/players/${player.id}`, change), done);
  const isOffered = player.seat_offered;
  const title = <bdi>{player.name}</bdi>;

  if (isRemoving) {
    return (
      <Dialog key="remove" title={title} onClose={onClose}>
        <p>{t('tournament-remove-forfeits')}</p>
        <div class="actions">
          <CloseButton>{t('tournament-cancel')}</CloseButton>
          <Button action="confirm-remove" primary onPress={() => amend({ removed: true }, onClose)}>
            {t('tournament-remove')}
          </Button>
        </div>
        {problem}
      </Dialog>
    );
  }
  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={(form) => amend({ name: nameIn(form) }, onClose)}
    >
      <NameField initial={player.name} label={t('tournament-nickname')} required />
      <button type="submit" class="button" data-action="rename">
        {t('tournament-rename')}
      </button>
      <hr />
      <Button action="offer-seat" once onPress={() => amend({ seat_offered: !isOffered })}>
        {t(isOffered ? 'tournament-offer-withdraw' : 'tournament-offer')}
      </Button>
      <p class="hint" role="status" data-offered={isOffered ? '' : undefined}>
        {t(isOffered ? 'tournament-offer-made' : 'tournament-offer-hint', {
          code: session.code,
          name: player.name,
        })}
      </p>
      <hr />
      {problem}
      <div class="actions">
        <Button
          action="remove"
          onPress={() => (isPlaying ? setIsRemoving(true) : amend({ removed: true }, onClose))}
        >
          {t('tournament-remove')}
        </Button>
        <CloseButton>{t('room-close')}</CloseButton>
      </div>
    </Dialog>
  );
}

function resultOf({ ended_by, winner }: TournamentGame): GameResult | null {
  return ended_by && (winner ? `won-${winner}` : 'draw');
}

export function PairingDialog({
  session,
  games,
  onClose,
}: Props & { games: TournamentGame[] }): JSX.Element {
  const { run, problem } = useRequest();
  // As they stood when the host began to choose, so that a game that ends meanwhile is not overruled.
  const [shown] = useState(games);

  async function settle(form: HTMLFormElement): Promise<Failure | null> {
    const chosen = new FormData(form);
    for (const game of shown) {
      const result = chosen.get(game.room) as GameResult | null;
      if (!result || result === resultOf(game)) continue;
      const body: ResultRequest = { result, correction: game.ended_by !== null };
      const failure = await session.command('PUT', `/games/${game.room}`, body);
      if (failure) return failure;
    }
    return null;
  }

  // The names keep their places from game to game, though the sides swap.
  const choices = (game: TournamentGame): [GameResult, string][] => [
    ...(shown[0]?.players ?? []).map(({ id, name }): [GameResult, string] => [
      `won-${playerIn(game, id)}`,
      t('tournament-won-by', { name }),
    ]),
    ['draw', t('tournament-drawn')],
  ];
  const [chosen, setChosen] = useState(() => shown.map(resultOf));
  return (
    <Dialog
      title={t('tournament-settle-title')}
      onClose={onClose}
      onSubmit={(form) => run(() => settle(form), onClose)}
    >
      <p class="hint">{t('tournament-settle-hint')}</p>
      {shown.map((game, place) => (
        <fieldset key={game.room} class="choices" disabled={place > 0 && !chosen[place - 1]}>
          <legend>{t('tournament-game-number', { number: game.number })}</legend>
          {choices(game).map(([result, words]) => (
            <label key={result}>
              <input
                type="radio"
                name={game.room}
                value={result}
                checked={chosen[place] === result}
                onChange={() => setChosen(chosen.map((old, at) => (at === place ? result : old)))}
              />
              <span>{words}</span>
            </label>
          ))}
        </fieldset>
      ))}
      {problem}
      <div class="actions">
        <CloseButton>{t('tournament-cancel')}</CloseButton>
        <button type="submit" class="button primary" data-action="settle">
          {t('tournament-settle')}
        </button>
      </div>
    </Dialog>
  );
}

/** The link is not shown until asked for a second time, since the page may be on a projector. */
export function CarryDialog({ session, onClose }: Props): JSX.Element {
  const { run, isBusy, problem } = useRequest();
  const [step, setStep] = useState<'warned' | 'shown' | 'replaced'>('warned');
  const replace = (): void =>
    run(
      () => session.replaceHost(),
      () => setStep('replaced'),
    );
  return (
    <Dialog title={t('tournament-carry-title')} onClose={onClose}>
      <p class="room-warning">{t('tournament-carry-warning')}</p>
      {step === 'warned' ? (
        <Button action="reveal" primary onPress={() => setStep('shown')}>
          {t('tournament-carry-reveal')}
        </Button>
      ) : (
        <>
          <LinkBox link={wholeTournamentLink(session.code, session.token ?? '')} kind="carry" />
          <Button action="revoke" once disabled={isBusy} onPress={replace}>
            {t('room-revoke')}
          </Button>
          <p class="hint" role="status" data-revoked={step === 'replaced' ? 'done' : undefined}>
            {t(step === 'replaced' ? 'tournament-revoked' : 'room-revoke-hint')}
          </p>
        </>
      )}
      {problem}
      <CloseButton>{t('room-close')}</CloseButton>
    </Dialog>
  );
}

export function DeleteDialog({ session, onClose }: Props): JSX.Element {
  const { run, problem } = useRequest();
  const leave = (): void => location.replace(pageLink('class'));
  return (
    <Dialog title={t('tournament-delete-title')} onClose={onClose}>
      <p>{t('tournament-delete-text')}</p>
      {problem}
      <div class="actions">
        <CloseButton>{t('tournament-cancel')}</CloseButton>
        <Button action="confirm-delete" primary onPress={() => run(() => session.delete(), leave)}>
          {t('tournament-delete')}
        </Button>
      </div>
    </Dialog>
  );
}
