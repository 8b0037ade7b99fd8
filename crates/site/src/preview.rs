//! The board as a PNG for link previews, since messengers show no SVG.

use std::sync::LazyLock;

use samok_notation::EMPTY_BOARD;
use samok_rules::{Cells, Column, Game, Player, Row};
use samok_views::scene::Scene;

use crate::Resource;

pub(crate) const WIDTH: usize = 1200;
pub(crate) const HEIGHT: usize = 630;
/// The board stays whole where a messenger crops the picture to a square.
const CELL: usize = 88;
const LEFT: usize = (WIDTH - Column::ALL.len() * CELL) / 2;
const FLOOR: usize = (HEIGHT + Row::ALL.len() * CELL) / 2;
/// The game that stands for the whole site: Red has won along a diagonal.
pub(crate) const EMBLEM: &str = "34455656626";

#[derive(Clone, Copy)]
enum Ink {
    Board,
    Hole,
    Red,
    Ring,
    Yellow,
    Diamond,
    Rim,
}

/// Each ink's colour, as in the light theme of `tokens.css`.
const COLOURS: [[u8; 3]; 7] = [
    [0x27, 0x50, 0x9b],
    [0xf1, 0xef, 0xe9],
    [0xe5, 0x48, 0x3f],
    [0xff, 0xe9, 0xe4],
    [0xfb, 0xc9, 0x34],
    [0x7a, 0x52, 0x00],
    [0xff, 0xff, 0xff],
];

/// A cell's pixels by what it holds (nothing, then each player's stone) and whether it has won.
static TILES: LazyLock<[[Vec<u8>; 2]; 3]> = LazyLock::new(|| {
    [None, Some(Player::One), Some(Player::Two)]
        .map(|stone| [false, true].map(|won| tile(stone, won)))
});

/// The picture's path below the site's root.
pub(crate) fn path(moves: &str) -> String {
    format!("preview/{}.png", if moves.is_empty() { EMPTY_BOARD } else { moves })
}

pub(crate) fn get(path: &str) -> Option<Resource> {
    let game: Game = match path.strip_prefix("preview/")?.strip_suffix(".png")? {
        "" => return None,
        EMPTY_BOARD => Game::new(),
        moves => moves.parse().ok()?,
    };
    let png = encode(&draw(&Scene::of(&game))).expect("the pixels fit the header");
    Some(Resource::png(png))
}

/// The palette holds the mean of every two inks, so that two samples a pixel smooth the edges.
const fn blend(first: Ink, second: Ink) -> u8 {
    first as u8 * COLOURS.len() as u8 + second as u8
}

fn palette() -> Vec<u8> {
    let mean = |a: [u8; 3], b: [u8; 3]| [0, 1, 2].map(|part| a[part].midpoint(b[part]));
    COLOURS.into_iter().flat_map(|a| COLOURS.map(|b| mean(a, b))).flatten().collect()
}

/// The ink at a point, measured in cells from the centre of one.
fn ink(stone: Option<Player>, won: bool, x: f32, y: f32) -> Ink {
    let radius = x.hypot(y);
    match stone {
        _ if won && (0.41..0.48).contains(&radius) => Ink::Rim,
        _ if radius >= 0.41 => Ink::Board,
        None => Ink::Hole,
        Some(Player::One) if (0.11..0.19).contains(&radius) => Ink::Ring,
        Some(Player::One) => Ink::Red,
        Some(Player::Two) if x.abs() + y.abs() < 0.16 => Ink::Diamond,
        Some(Player::Two) => Ink::Yellow,
    }
}

fn tile(stone: Option<Player>, won: bool) -> Vec<u8> {
    let pixel = |index: usize| {
        let sample = |within: f32| {
            let place = |pixels: usize| (pixels as f32 + within) / CELL as f32 - 0.5;
            ink(stone, won, place(index % CELL), place(index / CELL))
        };
        blend(sample(0.25), sample(0.75))
    };
    (0..CELL * CELL).map(pixel).collect()
}

/// The stones of a scene. A preview is too small for marks.
fn draw(scene: &Scene) -> Vec<u8> {
    let mut pixels = vec![blend(Ink::Board, Ink::Board); WIDTH * HEIGHT];
    for cell in Cells::ALL {
        let shown = scene.cell(cell);
        let holds = match shown.stone {
            None => 0,
            Some(Player::One) => 1,
            Some(Player::Two) => 2,
        };
        let tile = &TILES[holds][usize::from(shown.win)];
        let left = LEFT + cell.column().index() * CELL;
        let top = FLOOR - (cell.row().index() + 1) * CELL;
        for (line, source) in tile.chunks(CELL).enumerate() {
            pixels[(top + line) * WIDTH + left..][..CELL].copy_from_slice(source);
        }
    }
    pixels
}

fn encode(pixels: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette());
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(bytes)
}
