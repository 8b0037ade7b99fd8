import type { ComponentChildren, JSX } from 'preact';
import type { PlayerReview } from '#wasm/game';
import { FinishLink, PlayLink } from '../board/Links';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import { peopleOf } from './people';
import type { Reviewed } from './screen';
import { DrillLink, playerName, Said } from './words';

type Props = Reviewed & { own: PlayerReview; back: ComponentChildren };

/** The end of a tour: the one way to practise its takeaway, and the other ways on. */
export function Closing({ report, kept, setup, jump, own, back }: Props): JSX.Element {
  const { player, question, has_lesson, lesson, spoiled, other_side } = own;
  const other = peopleOf(report, kept).find((each) => each !== own);
  const finish = (moves: string, kind: 'spoiled' | 'other-side', primary: boolean): JSX.Element => (
    <FinishLink moves={moves} setup={setup} kind={kind} primary={primary} />
  );
  const offers = Object.entries({
    try:
      question &&
      ((primary: boolean) => (
        <Button action="try" primary={primary} onPress={() => jump({ isTrying: true })}>
          {t('review-try')}
        </Button>
      )),
    spoiled: spoiled !== null && ((primary: boolean) => finish(spoiled, 'spoiled', primary)),
    'other-side':
      other_side !== null && ((primary: boolean) => finish(other_side, 'other-side', primary)),
    play: (primary: boolean) => <PlayLink kind={kept?.kind} primary={primary} />,
  }).flatMap(([name, draw]) => (draw ? [{ name, draw }] : []));
  const [main, ...rest] = offers;
  return (
    <>
      <div aria-live="polite" data-practise={player}>
        <Said text={t(`review-closing-${main?.name}`)} lesson={lesson} />
      </div>
      <div class="actions">
        {back}
        {main?.draw(true)}
      </div>
      <div class="actions">
        {has_lesson && <DrillLink player={player} lesson={lesson} />}
        {rest.map(({ draw }) => draw(false))}
        {other && (
          <Button action="other-player" onPress={() => jump({ player: other.player, step: 0 })}>
            {t('review-other-player', { who: playerName(other.player, undefined) })}
          </Button>
        )}
      </div>
    </>
  );
}
