//! One card after another, in a slot of a page.

use kurbo::BezPath;

use super::colour::{BLACK, Colour};
use super::cut::Cut;
use super::design::Design;
use super::frame::Frame;
use super::labels::Labels;
use super::line::Line;
use super::pen::{Area, Mark, Pen, Position, Stamp};
use super::squares;
use super::theme::Grid;
use crate::Message;
use crate::bingo::{Card, Square};
use crate::night::PrintRun;

pub(super) struct Face<'a> {
    cut: Cut,
    grid: Grid,
    labels: &'a Labels<'a>,
    frame: Stamp,
    /// For words or pictures, by their balls.
    squares: Vec<Stamp>,
    /// A ticket has no heading, so its title is among the labels, and any pictures are in its blank squares.
    small_title: Option<Line>,
    ornaments: Vec<Stamp>,
    blank: Colour,
    deck: Line,
    pub(super) too_small: Option<Message>,
}

impl<'a> Face<'a> {
    pub(super) fn new(run: &PrintRun, slot: (f32, f32), design: &Design, labels: &'a Labels<'a>) -> Self {
        let (variant, style) = (run.pack.variant(), design.theme.style(design.colour));
        let has_heading = run.title.is_some() || design.logo_jpeg.is_some() || !style.motifs.is_empty();
        let cut = Cut::new(variant, slot, style.grid, has_heading, !design.letters_for(variant).is_empty());
        let frame = Frame { run, design, style: &style, cut: &cut, labels };
        let cell = Area { x: 0.0, y: 0.0, ..cut.cell(0, 0) };
        let room = cell.inset(cell.side() * 0.12);
        let logo = design.logo_jpeg.iter().map(|_| Pen::stamp_of(|pen| frame.draw_logo(pen, room)));
        let motif = style.motifs.iter().take(1).map(|motif| Pen::stamp_of(|pen| pen.draw_motif(motif, room)));
        let inner = if style.grid == Grid::Tiled { Frame::tile(&cut, cell) } else { cell };
        let too_small = run.pack.list().and_then(|list| squares::too_small(list, labels.fonts, inner));
        let squares = run.pack.list().map(|list| squares::stamps(list, labels.fonts, inner));
        Self {
            frame: Pen::stamp_of(|pen| frame.draw(pen)),
            squares: squares.unwrap_or_default(),
            small_title: run.title.as_deref().filter(|_| cut.is_ticket).map(|title| labels.fonts.line(title)),
            ornaments: logo.chain(motif).filter(|_| cut.is_ticket).collect(),
            blank: if style.grid == Grid::Tiled { style.panel } else { style.colour.thinned(0.12) },
            deck: labels.label(&message!("pdf-deck", deck = run.pack.deck()), &labels.regular),
            grid: style.grid,
            too_small,
            cut,
            labels,
        }
    }

    pub(super) fn draw(&self, (serial, card): &(u32, Card), game: Option<u32>, corner: Position) -> Mark {
        let (mut pen, rows, mut blanks) = (Pen::default(), card.rows(), Vec::new());
        for (row, squares) in rows.iter().enumerate() {
            let columns = (0..squares.len()).filter(|&column| squares[column] == Square::Blank);
            blanks.extend(columns.map(|column| self.cut.cell(row, column)));
        }
        self.draw_frame(&mut pen, &blanks);
        for (row, squares) in rows.iter().enumerate() {
            if self.squares.is_empty() {
                self.write_row(&mut pen, row, squares);
                continue;
            }
            for (column, ball) in numbered(squares) {
                let cell = self.cut.cell(row, column);
                pen.stamp(&self.squares[usize::from(ball) - 1], (cell.x, cell.y));
            }
        }
        self.write_labels(&mut pen, *serial, game);
        Mark::Moved(pen.0, corner)
    }

    /// Blank squares are shaded under a grid's lines. On a panel, they have no tile.
    fn draw_frame(&self, pen: &mut Pen, blanks: &[Area]) {
        let shade = |pen: &mut Pen| {
            let shapes = blanks.iter().flat_map(|blank| blank.rounded(0.0, 0.0));
            pen.0.extend((!blanks.is_empty()).then(|| Mark::Fill(BezPath::from_iter(shapes), self.blank)));
        };
        if matches!(self.grid, Grid::Ruled | Grid::Large) {
            shade(pen);
        }
        pen.stamp(&self.frame, (0.0, 0.0));
        if self.grid == Grid::Tiled {
            shade(pen);
        }
        for (ornament, blank) in self.ornaments.iter().zip(blanks.iter().skip(1).step_by(9)) {
            pen.stamp(ornament, (blank.x, blank.y));
        }
    }

    /// A row goes down as one run of text, which makes a smaller file and a quicker one.
    fn write_row(&self, pen: &mut Pen, row: usize, squares: &[Square]) {
        let cell = self.cut.cell(row, 0);
        let (down, across) = match self.grid {
            Grid::Large => (0.98, 0.64),
            Grid::Tiled => (0.72, 0.54),
            Grid::Ruled | Grid::Light => (0.78, 0.58),
        };
        let size = (cell.height * down).min(cell.width * across);
        let (mut line, mut start) = (self.labels.bold.run(""), None);
        for (column, number) in numbered(squares) {
            let digits = self.labels.bold.run(&number.to_string());
            let left = self.cut.cell(row, column).centre().0 - digits.width * size / 2.0;
            line.append(&digits, (left - *start.get_or_insert(left)) / size);
        }
        pen.write(line, (start.unwrap_or(cell.x), cell.centre().1), size, BLACK);
    }

    fn write_labels(&self, pen: &mut Pen, serial: u32, game: Option<u32>) {
        let line = self.cut.label_line;
        let (number, game) = (
            self.labels.label(&message!("pdf-card", serial), &self.labels.bold),
            game.map(|game| self.labels.label(&message!("pdf-game", game), &self.labels.regular)),
        );
        const SMALL: f32 = 0.72;
        const GAP: f32 = 1.2;
        let ems =
            number.width + self.deck.width * SMALL + game.as_ref().map_or(0.0, |game| game.width + GAP) + GAP;
        let size = (line.height * 0.56).min(line.width / ems);
        let middle = line.y + line.height * if self.grid == Grid::Tiled { 0.46 } else { 0.6 };

        let deck_left = line.x + line.width - self.deck.width * SMALL * size;
        pen.write_line(&number, (line.x, middle), size, BLACK);
        let (mut from, to) = (line.x + (number.width + GAP) * size, deck_left - GAP * size);
        let title = self.small_title.as_ref();
        if let Some(game) = &game {
            let left = if title.is_some() { from } else { (from + to - game.width * size) / 2.0 };
            pen.write_line(game, (left, middle), size, BLACK);
            from += (game.width + GAP) * size;
        }
        if let Some(title) = title.filter(|_| to > from) {
            pen.write_centred(title, ((from + to) / 2.0, middle), size.min((to - from) / title.width), BLACK);
        }
        pen.write_line(&self.deck, (deck_left, middle), size * SMALL, BLACK);
    }
}

/// Each ball of a row, with its column.
fn numbered(squares: &[Square]) -> impl Iterator<Item = (usize, u8)> {
    squares.iter().enumerate().filter_map(|(column, square)| Some((column, square.number()?)))
}
