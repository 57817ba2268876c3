//! The look of one card, sized to its slot on the page.

use krilla::graphic::Graphic;
use krilla::surface::Surface;

use super::labels::Labels;
use super::pen::{self, Area, BLACK, Pen, WHITE};
use super::squares::Squares;
use super::text::Line;
use crate::bingo::{Card, Fill, Square, Variant};
use crate::night::PrintRun;

/// Room for scissors, in points.
const PADDING: f32 = 9.0;
const BLANK_SHADE: u8 = 225;

/// The proportions of a kind of card. Heights are in cells.
#[derive(Clone, Copy)]
struct Cut {
    /// Without a band of its own, the title shares the line of labels.
    title_band: Option<f32>,
    padding: f32,
    /// The most that a cell's width may be.
    widest_cell: f32,
    corner_radius: f32,
}

impl Cut {
    fn of(variant: Variant) -> Self {
        match variant.layout().fill {
            Fill::EverySquare => Self {
                title_band: Some(0.62),
                padding: PADDING * 1.3,
                widest_cell: 1.35,
                corner_radius: 0.16,
            },
            Fill::Strips { .. } => {
                Self { title_band: None, padding: PADDING * 0.7, widest_cell: 1.9, corner_radius: 0.0 }
            }
        }
    }
}

pub(super) struct Face<'a> {
    variant: Variant,
    title: Option<Line>,
    labels: &'a Labels<'a>,
    deck: Line,
    /// For words or pictures.
    squares: Option<Squares<'a>>,
    /// From the top down.
    title_line: Area,
    letters: Area,
    grid: Area,
    label_line: Area,
    /// The frame is the same on every card, so the file holds it once.
    frame: Option<Graphic>,
}

impl<'a> Face<'a> {
    pub(super) fn new(
        run: &'a PrintRun,
        (slot_width, slot_height): (f32, f32),
        labels: &'a Labels<'a>,
    ) -> Self {
        let variant = run.pack.variant();
        let title = run.title.as_deref().map(|title| labels.fonts.line(title));
        let Cut { title_band, padding, widest_cell, .. } = Cut::of(variant);
        // Heights in cells: the title, the letters and the labels.
        let above = title_band.filter(|_| title.is_some()).unwrap_or(0.0);
        let (letters, below) = (if variant.layout().letters.is_empty() { 0.0 } else { 0.78 }, 0.52);
        // The cells of a smaller grid are larger, and its title and labels needn't be.
        let scale = if title_band.is_some() { variant.rows() as f32 / 5.0 } else { 1.0 };
        let (above, below) = (above * scale, below * scale);
        let (room_across, room_down) = (slot_width - 2.0 * padding, slot_height - 2.0 * padding);
        let cells_down = above + letters + variant.rows() as f32 + below;
        // Cells may stretch a little either way to fill the slot.
        let widest = room_across / variant.columns() as f32;
        let cell_height = (room_down / cells_down).min(widest * 1.15);
        let width = widest.min(cell_height * widest_cell) * variant.columns() as f32;

        let mut y = (slot_height - cell_height * cells_down) / 2.0;
        let mut band = |cells: f32| {
            y += cells * cell_height;
            Area {
                x: (slot_width - width) / 2.0,
                y: y - cells * cell_height,
                width,
                height: cells * cell_height,
            }
        };
        let (title_line, letters, grid, label_line) =
            (band(above), band(letters), band(variant.rows() as f32), band(below));
        let deck = labels.label(&message!("pdf-deck", deck = run.pack.deck()), &labels.regular);
        let squares = run.pack.list().map(|list| Squares::new(list, labels.fonts));
        Self { variant, title, labels, deck, squares, title_line, letters, grid, label_line, frame: None }
    }

    fn cell(&self, row: usize, column: usize) -> Area {
        let (width, height) =
            (self.grid.width / self.variant.columns() as f32, self.grid.height / self.variant.rows() as f32);
        Area { x: self.grid.x + width * column as f32, y: self.grid.y + height * row as f32, width, height }
    }

    pub(super) fn draw(&mut self, surface: &mut Surface<'_>, card: &Card, serial: u32, game: Option<u32>) {
        let rows = card.rows();
        for (row, squares) in rows.iter().enumerate() {
            for column in (0..squares.len()).filter(|&column| squares[column] == Square::Blank) {
                Pen(surface).fill(self.cell(row, column).rounded(0.0, 0.0), BLANK_SHADE);
            }
        }
        let frame = self.frame.take().unwrap_or_else(|| {
            let mut builder = surface.stream_builder();
            self.draw_frame(&mut Pen(&mut builder.surface()));
            Graphic::new(builder.finish(), false)
        });
        surface.draw_graphic(frame.clone());
        self.frame = Some(frame);

        for (row, squares) in rows.iter().enumerate() {
            let cells = Vec::from_iter((0..squares.len()).map(|column| self.cell(row, column)));
            let balls = squares.iter().zip(cells).filter_map(|(square, cell)| Some((square.number()?, cell)));
            match &mut self.squares {
                Some(items) => balls.for_each(|(ball, cell)| items.draw(surface, ball, cell)),
                None => self.write_row(&mut Pen(surface), row, squares),
            }
        }
        self.write_labels(&mut Pen(surface), serial, game);
    }

    fn draw_frame(&self, pen: &mut Pen<'_, '_>) {
        let (grid, cell) = (self.grid, self.cell(0, 0));
        let (cut, letters) = (Cut::of(self.variant), self.variant.layout().letters);
        // Lines are as thick as on a 5×5 card.
        let unit = cut.title_band.map_or(cell.height, |_| grid.height / 5.0);
        let radius = unit * cut.corner_radius;
        let upright = (1..self.variant.columns())
            .map(|column| self.cell(0, column).x)
            .map(|x| [(x, grid.y), (x, grid.y + grid.height)]);
        let level = (1..self.variant.rows())
            .map(|row| self.cell(row, 0).y)
            .map(|y| [(grid.x, y), (grid.x + grid.width, y)]);
        pen.stroke(pen::lines(upright.chain(level)), unit * 0.018);
        let whole = Area { y: self.letters.y, height: self.letters.height + grid.height, ..grid };
        pen.stroke(whole.rounded(radius, radius), unit * 0.045);
        if !letters.is_empty() {
            pen.fill(self.letters.rounded(radius, 0.0), BLACK);
        }
        for (column, letter) in letters.iter().enumerate() {
            let centre = (self.cell(0, column).centre().0, self.letters.centre().1);
            pen.write_centred(
                &self.labels.bold.run(&letter.to_string()),
                centre,
                self.letters.height * 0.82,
                WHITE,
            );
        }
        if let Some(title) = cut.title_band.and(self.title.as_ref()) {
            let size = (self.title_line.height * 0.58).min(self.title_line.width / title.width);
            pen.write_title(
                title,
                (grid.centre().0, self.title_line.y + self.title_line.height * 0.42),
                size,
            );
        }
        if let Some(square) = self.variant.free_square() {
            let (x, y) = self.cell(square / self.variant.columns(), square % self.variant.columns()).centre();
            pen.fill(pen::star((x, y - cell.height * 0.11), cell.height * 0.29), BLACK);
            let (free, size) =
                (self.labels.label(&message!("pdf-free"), &self.labels.bold), cell.height * 0.2);
            pen.write_label(&free, (x - free.width * size / 2.0, y + cell.height * 0.3), size);
        }
    }

    /// A row goes down as one run of text, which makes a smaller file and a quicker one.
    fn write_row(&self, pen: &mut Pen<'_, '_>, row: usize, squares: &[Square]) {
        let cell = self.cell(row, 0);
        let size = (cell.height * 0.76).min(cell.width * 0.55);
        let (mut line, mut start) = (self.labels.bold.run(""), None);
        for (column, number) in
            squares.iter().enumerate().filter_map(|(column, square)| Some((column, square.number()?)))
        {
            let digits = self.labels.bold.run(&number.to_string());
            let left = self.cell(row, column).centre().0 - digits.width * size / 2.0;
            line.append(&digits, (left - *start.get_or_insert(left)) / size);
        }
        pen.write(&line, (start.unwrap_or(cell.x), cell.centre().1), size, BLACK);
    }

    fn write_labels(&self, pen: &mut Pen<'_, '_>, serial: u32, game: Option<u32>) {
        let line = self.label_line;
        let (number, game) = (
            self.labels.label(&message!("pdf-card", serial), &self.labels.bold),
            game.map(|game| self.labels.label(&message!("pdf-game", game), &self.labels.regular)),
        );
        const SMALL: f32 = 0.72;
        const GAP: f32 = 1.2;
        let ems =
            number.width + self.deck.width * SMALL + game.as_ref().map_or(0.0, |game| game.width + GAP) + GAP;
        let size = (line.height * 0.6).min(line.width / ems);
        let middle = line.y + line.height * 0.6;

        let deck_left = line.x + line.width - self.deck.width * SMALL * size;
        pen.write_label(&number, (line.x, middle), size);
        let (mut from, to) = (line.x + (number.width + GAP) * size, deck_left - GAP * size);
        let title = self.title.as_ref().filter(|_| Cut::of(self.variant).title_band.is_none());
        if let Some(game) = &game {
            let left = if title.is_some() { from } else { (from + to - game.width * size) / 2.0 };
            pen.write_label(game, (left, middle), size);
            from += (game.width + GAP) * size;
        }
        if let Some(title) = title.filter(|_| to > from) {
            pen.write_title(title, ((from + to) / 2.0, middle), size.min((to - from) / title.width));
        }
        pen.write_label(&self.deck, (deck_left, middle), size * SMALL);
    }
}
