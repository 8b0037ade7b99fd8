// The main flows, once each, in the browsers that the page tests do not cover.

import { expect } from '@playwright/test';
import { api } from '../tests/support/server';
import { test } from './fixture';

/** Yellow's third move fails to block the first column. */
const WIN = '1212121';

test('a game for two survives a reload, is reviewed and is kept', async ({ tab }) => {
  await tab.open('/');
  await tab.expectData('status', ['turn-1']);
  await tab.expectWholeBoard();
  await tab.play(WIN.slice(0, 3));
  await tab.reload();
  await tab.expectStones(3);
  await tab.play(WIN.slice(3));
  await tab.expectData('status', ['won-1']);
  await tab.reload();
  await tab.expectData('status', ['won-1']);
  await tab.expectWholeBoard();

  await tab.act('review');
  await tab.expectData('ply', ['6']);
  await tab.act('moves');
  await tab.expectData('move', ['6'], '[data-sign="turning-point"]');
  await tab.expectWholeBoard();

  await tab.open('/games');
  await tab.expectData('game', [WIN], `[data-game="${WIN}"]`);
  await tab.expectNoSidewaysScroll();
});

test('an exercise of the guide is solved', async ({ tab }) => {
  const exercise = '[data-exercise="open-three"]';
  await tab.open('/en/guide#open-three');
  await tab.expectData('status', ['turn-1'], `${exercise} `);
  await tab.play('4757', exercise);
  await tab.expectWholeBoard(exercise);
  await tab.expectData('solved', [], `${exercise} `);
  await tab.play('3', exercise);
  await tab.expectData('solved', [''], `${exercise} `);
});

test('the computer replies', async ({ tab }) => {
  await tab.open('/computer');
  await tab.expectData('status', ['turn-1']);
  await tab.expectWholeBoard();
  await tab.click('[data-column="4"]');
  await tab.expectStones(2);
  await tab.expectData('stone', ['1'], '[data-cell="d1"]');
  await tab.expectData('status', ['turn-1']);
});

test('the analysis scores each column', async ({ tab }) => {
  await tab.open('/en/analysis?pos=4453');
  await tab.expectData('score', ['-5', '-5', '-2', '-3', '-4', '-2', '-2']);
  await tab.expectWholeBoard();
});

test('a puzzle shows its solution', async ({ tab }) => {
  await tab.open('/puzzles');
  await tab.expectData('phase', ['open']);
  await tab.expectWholeBoard();
  await tab.act('solution');
  await tab.expectData('phase', ['shown']);
  await tab.expectWholeBoard();
});

test('a win that slips is stopped', async ({ tab }) => {
  await tab.open('/finish?pos=44444363335764');
  await tab.expectData('mark', ['take'], '[data-cell="c5"] ');
  await tab.click('[data-column="1"]');
  await tab.expectData('phase', ['slipped']);
  await tab.expectWholeBoard();
});

test('a room is joined and played to a win', async ({ tab, request }) => {
  const { id, token } = await api(request, '/api/v1/rooms', { name: '수달', player: 2 });
  const room = `/api/v1/rooms/${id}`;
  const expectRoom = (part) => expect.poll(() => api(request, room)).toMatchObject(part);

  await tab.open(`/r/${id}`);
  await tab.act('join');
  // Only a socket makes a player present, so the page has not fallen back on asking.
  await expectRoom({ guest: { present: true } });
  await tab.expectWholeBoard();

  let moves = '';
  for (const column of '123') {
    await tab.play(column);
    await expectRoom({ moves: moves + column });
    moves += `${column}7`;
    await api(request, `${room}/moves`, { ply: moves.length, column: 7 }, token);
    await tab.expectStones(moves.length);
  }
  await tab.play('4');
  await tab.expectData('status', ['won-1']);
  await expectRoom({ status: 'won-1' });
  await tab.expectWholeBoard();
});
