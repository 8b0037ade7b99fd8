import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Reading, standing } from '#wasm/openings';
import { t } from '../lib/messages';
import { studiesOf, usePractice } from '../library/learning';
import type { Practice } from '../library/practice';
import { Explorer } from './Explorer';
import { Trainer } from './Trainer';
import { SIDE_NAMES, TrainLinks } from './TrainLinks';

/** `opening` is the learner's progress when the page was opened, and `reading` its address's game. */
export function OpeningsPage({
  opening,
  reading,
}: {
  opening: Practice;
  reading: Reading;
}): JSX.Element {
  const { practice, problem } = usePractice(opening);
  const studies = useMemo(() => studiesOf(practice), [practice]);
  const { sides } = useMemo(() => standing(studies), [studies]);
  const [asked] = useState(() =>
    new URLSearchParams(location.search).get('train')?.trim().toLowerCase(),
  );
  const trained = sides.find(({ side }) => SIDE_NAMES[side] === asked)?.side;
  const links = (
    <>
      {problem && (
        <p class="table-notice" role="alert" data-storage={problem}>
          {t('openings-unsaved')}
        </p>
      )}
      <TrainLinks sides={sides} current={trained} />
    </>
  );
  if (trained || asked === 'due') return <Trainer side={trained} studies={studies} links={links} />;
  const start =
    'error' in reading
      ? { moves: '', note: t('openings-bad-link', { cause: reading.error }) }
      : reading;
  return (
    <Explorer
      start={start.moves}
      note={asked ? t('openings-bad-side') : start.note}
      links={links}
    />
  );
}
