import type { ComponentChildren, JSX } from 'preact';
import type { PlayerReview } from '#wasm/game';
import { FinishLink, PlayLink } from '../board/Links';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import type { Reviewed } from './screen';
import { DrillLink, Said } from './words';

type Props = Reviewed & { own: PlayerReview; back: ComponentChildren };

/** The end of a tour: the one way to practise its takeaway, and the other ways on. */
export function Closing({ kept, setup, jump, own, back }: Props): JSX.Element {
  const { player, question, has_lesson, lesson, spoiled, other_side } = own;
  const [moves, kind] = [
    spoiled ?? other_side,
    spoiled === null ? 'other-side' : 'spoiled',
  ] as const;
  const main = question ? 'try' : moves === null ? 'play' : kind;
  const finish = moves !== null && (
    <FinishLink moves={moves} setup={setup} kind={kind} primary={main === kind} />
  );
  const play = <PlayLink kind={kept?.kind} primary={main === 'play'} />;
  return (
    <>
      <div aria-live="polite" data-practise={player}>
        <Said text={t(`review-closing-${main}`)} lesson={lesson} />
      </div>
      <div class="actions">
        {back}
        {main === 'try' ? (
          <Button action="try" primary onPress={() => jump({ isTrying: true })}>
            {t('review-try')}
          </Button>
        ) : (
          finish || play
        )}
      </div>
      {main !== 'play' && (
        <div class="actions">
          {has_lesson && <DrillLink player={player} lesson={lesson} />}
          {main === 'try' && finish}
          {play}
        </div>
      )}
    </>
  );
}
