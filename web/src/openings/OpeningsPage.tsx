import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isGame, type Player, type Reading } from '#wasm/game';
import { Repertoire } from '#wasm/openings';
import { positionFromAddress } from '../engine/address';
import { t } from '../lib/messages';
import { namesOf, studiesOf, usePractice } from '../library/learning';
import type { Practice } from '../library/practice';
import { library } from '../library/store';
import { type Wish, wishInAddress } from './address';
import { Explorer } from './Explorer';
import { fetchRepertoire, studiedSides } from './fetchRepertoire';
import { RepertoireCard } from './RepertoireCard';
import { Summit } from './Summit';
import { Trainer } from './Trainer';
import { TrainLinks } from './TrainLinks';

export interface Opened {
  /** The learner's progress when the page was opened. */
  opening: Practice;
  /** The address's game. */
  reading: Reading;
  wish: Wish | { mistake: string } | null;
  /** Those of the side that is trained, and of any that has been studied. */
  repertoires: Map<Player, Repertoire>;
}

export async function open(): Promise<Opened> {
  const [opening, reading] = await Promise.all([library.practice(), positionFromAddress(isGame)]);
  const [wish, repertoires] = [wishInAddress(), new Map<Player, Repertoire>()];
  const trained = wish && !('mistake' in wish) ? wish : null;
  async function load(side: Player): Promise<void> {
    try {
      repertoires.set(side, new Repertoire(await fetchRepertoire(side)));
    } catch (error) {
      // The page can do without the figures of a side that is not being trained.
      if (trained && (trained.side ?? side) === side) throw error;
    }
  }
  const sides = new Set([...studiedSides(opening), ...(trained?.side ? [trained.side] : [])]);
  await Promise.all([...sides].map(load));
  return { opening, reading, wish, repertoires };
}

export function OpeningsPage({ opening, reading, wish, repertoires }: Opened): JSX.Element {
  const { practice, problem } = usePractice(opening);
  const studies = useMemo(() => studiesOf(practice), [practice]);
  const maps = useMemo(() => [...repertoires.values()].map((each) => each.map(studies)), [studies]);
  const notice = problem && (
    <p class="table-notice" role="alert" data-storage={problem}>
      {t('openings-unsaved')}
    </p>
  );
  const explorer = (mistake: string | undefined): JSX.Element => {
    const start =
      'error' in reading
        ? { moves: '', note: t('openings-bad-link', { cause: reading.error }) }
        : { ...reading, note: null };
    const note = mistake ? t(`openings-bad-${mistake}`) : start.note;
    return <Explorer start={start.moves} note={note} links={<TrainLinks maps={maps} />} />;
  };
  if (!wish || 'mistake' in wish) return explorer(wish?.mistake);
  const map = maps.find(({ side }) => side === wish.side);
  if (wish.chapter && !map?.chapters.some(({ id }) => id === wish.chapter))
    return explorer('chapter');
  if ('error' in reading) return explorer(undefined);

  const below = (
    <>
      {notice}
      {map && <RepertoireCard map={map} wish={wish} summits={namesOf(practice, 'summit')} />}
      <TrainLinks maps={maps} current={wish.side} />
    </>
  );
  if (wish.summit === 'unaided') return <Summit>{below}</Summit>;
  return (
    <Trainer
      wish={wish}
      from={reading.moves}
      repertoires={repertoires}
      studies={studies}
      isSaving={!problem}
    >
      {below}
    </Trainer>
  );
}
