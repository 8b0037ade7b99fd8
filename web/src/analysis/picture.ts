// The board as a PNG. Lengths are in cells, and the colours are the page's own.

import type { GameView } from '#wasm/game';
import type { Mark, Player } from '../board/types';
import type { ColumnScore } from '../engine/client';
import { download } from '../lib/download';
import { resultLines } from './Scores';

const CELL_PIXELS = 120;
const MARGIN = 0.3;
const TOP = 0.5;
const STONE = 0.41;

export interface Scene {
  view: GameView;
  marks: readonly Mark[];
  scores: readonly ColumnScore[] | undefined;
}

/** Draws around a point, which `moveTo` sets. */
class Pen {
  private readonly style = getComputedStyle(document.documentElement);

  constructor(private readonly canvas: CanvasRenderingContext2D) {}

  moveTo(x: number, y: number): void {
    this.canvas.setTransform(CELL_PIXELS, 0, 0, CELL_PIXELS, x * CELL_PIXELS, y * CELL_PIXELS);
  }

  private begin(token: string): CanvasRenderingContext2D {
    this.canvas.fillStyle = this.canvas.strokeStyle = this.style.getPropertyValue(`--${token}`);
    this.canvas.beginPath();
    return this.canvas;
  }

  box(token: string, width: number, height: number): void {
    this.begin(token).fillRect(-width / 2, -height / 2, width, height);
  }

  disc(token: string, radius: number): void {
    this.begin(token).arc(0, 0, radius, 0, 2 * Math.PI);
    this.canvas.fill();
  }

  ring(token: string, radius: number, width: number, dashes: number[] = []): void {
    this.begin(token).arc(0, 0, radius, 0, 2 * Math.PI);
    this.canvas.lineWidth = width;
    this.canvas.setLineDash(dashes);
    this.canvas.stroke();
  }

  tiltedBox(token: string, width: number, height: number): void {
    this.canvas.rotate(Math.PI / 4);
    this.box(token, width, height);
    this.canvas.rotate(-Math.PI / 4);
  }

  /** The sign that tells a player's stones apart without colour. */
  sign(player: Player, token: string): void {
    if (player === 1) this.ring(token, 0.15, 0.06);
    else this.tiltedBox(token, 0.22, 0.22);
  }

  stone(player: Player, opacity = 1): void {
    this.canvas.globalAlpha = opacity;
    this.disc(`stone-${player}`, STONE);
    this.sign(player, `stone-${player}-mark`);
    this.canvas.globalAlpha = 1;
  }

  text(token: string, text: string, size: number): void {
    const canvas = this.begin(token);
    canvas.save();
    // Browsers round tiny font sizes, so text is drawn in pixels.
    canvas.scale(1 / CELL_PIXELS, 1 / CELL_PIXELS);
    canvas.font = `700 ${size * CELL_PIXELS}px ${this.style.fontFamily}`;
    canvas.textAlign = 'center';
    canvas.textBaseline = 'middle';
    canvas.fillText(text, 0, 0, CELL_PIXELS);
    canvas.restore();
  }
}

function drawMark(pen: Pen, { kind, player, label }: Mark): void {
  const ink = player ? `stone-${player}` : 'accent';
  if (kind === 'ghost') pen.stone(player ?? 1, 0.5);
  else if (kind === 'focus') pen.ring('on-board', 0.45, 0.05, [0.05, 0.06]);
  else if (kind === 'danger') {
    pen.tiltedBox('danger', 0.5, 0.1);
    pen.tiltedBox('danger', 0.1, 0.5);
  } else {
    pen.ring(ink, 0.32, 0.075, kind === 'waiting' ? [0.15, 0.1] : []);
    if (player) pen.sign(player, ink);
  }
  if (!label) return;
  if (player === 2) pen.box('surface', 0.42, 0.42);
  else pen.disc('surface', 0.23);
  pen.text('text', label, 0.3);
}

function draw({ view, marks, scores }: Scene): HTMLCanvasElement {
  const bottom = TOP + (view.columns[0]?.cells.length ?? 0);
  const canvas = document.createElement('canvas');
  canvas.width = Math.round((view.columns.length + 2 * MARGIN) * CELL_PIXELS);
  canvas.height = Math.round((bottom + (scores?.length ? 0.9 : MARGIN)) * CELL_PIXELS);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No canvas to draw on');
  const pen = new Pen(context);
  pen.box('board', 2 * canvas.width, 2 * canvas.height);

  for (const { column, cells } of view.columns) {
    const x = MARGIN + column - 0.5;
    pen.moveTo(x, 0.6 * TOP);
    pen.text('on-board', String(column), 0.24);
    for (const { name, row, stone, win } of cells) {
      pen.moveTo(x, bottom - row + 0.5);
      pen.disc('hole', STONE);
      if (stone) pen.stone(stone);
      if (win) pen.ring('on-board', 0.45, 0.08);
      else if (name === view.history.at(-1)?.cell) pen.ring('on-board', 0.46, 0.035);
      for (const mark of marks) if (mark.cell === name) drawMark(pen, mark);
    }
    const score = scores?.find((known) => known.column === column);
    for (const [index, line] of (score ? resultLines(score) : []).entries()) {
      pen.moveTo(x, bottom + 0.27 + 0.32 * index);
      pen.text('on-board', score?.best && index === 0 ? `★${line}` : line, 0.24 - 0.05 * index);
    }
  }
  return canvas;
}

/** Hands the picture to the browser as a download. */
export async function savePicture(scene: Scene): Promise<void> {
  const picture = await new Promise<Blob | null>((resolve) => draw(scene).toBlob(resolve));
  if (!picture) throw new Error('The canvas gave no picture');
  download(picture, `samok-${scene.view.moves || 'start'}.png`);
}
