import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameRecord, ReviewView } from '#wasm/game';
import { Board } from '../board/Board';
import { returnToBoard } from '../lib/presses';
import { useSequel } from '../reason/useSequel';
import { Sidebar } from '../table/Table';
import { keepPlace, openingPlace, type Place } from './place';
import type { Reviewed } from './screen';
import { tourScreen } from './tour';
import { useDeparture } from './useDeparture';
import { useMoves } from './useMoves';
import { useTry } from './useTry';

interface Props {
  report: ReviewView;
  /** This game's record, if it is kept on this device. */
  kept: GameRecord | undefined;
  /** How many of its moves only set up the board. */
  setup: number;
  /** News that must be seen at once, such as a game that is waiting. */
  news: ComponentChildren;
  /** What can wait until the card has been read. */
  notes: ComponentChildren;
}

/** The tour of a game, or its moves one by one. A try or a sequel takes the place of either. */
export function Review({ report, kept, setup, news, notes }: Props): JSX.Element {
  const [place, setPlace] = useState(() => openingPlace(report, kept));
  const [following, follow] = useSequel(JSON.stringify(place));
  useLayoutEffect(() => keepPlace(place), [place]);

  const go = (change: Partial<Place>): void => setPlace((now) => ({ ...now, ...change }));
  function jump(change: Partial<Place>): void {
    go(change);
    returnToBoard();
    document.querySelector('.sidebar')?.scrollTo(0, 0);
  }
  const departure = useDeparture(report, kept, (ply) => jump({ ply }));
  const reviewed: Reviewed = { report, kept, setup, place, go, jump, follow, departure };
  const [trying, moves] = [useTry(reviewed), useMoves(reviewed)];
  const { board, ply, card, more } = trying ?? moves ?? tourScreen(reviewed);

  return (
    <>
      <Board
        setup={setup}
        hooks={{ 'data-ply': ply }}
        locked
        onPlay={() => undefined}
        {...board}
        {...following?.board}
      />
      <Sidebar>
        {news}
        {following?.card ?? card}
        {notes}
        {!following && more}
      </Sidebar>
    </>
  );
}
