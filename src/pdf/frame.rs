//! What is the same on every card of a run: its grid, its heading, its letters and its free square.

use super::colour::{BLACK, WHITE};
use super::cut::Cut;
use super::design::Design;
use super::fit::fit;
use super::labels::Labels;
use super::pen::{self, Area, Pen};
use super::theme::{Grid, Style};
use crate::night::PrintRun;

pub(super) struct Frame<'a> {
    pub(super) run: &'a PrintRun,
    pub(super) design: &'a Design,
    pub(super) style: &'a Style,
    pub(super) cut: &'a Cut,
    pub(super) labels: &'a Labels<'a>,
}

impl Frame<'_> {
    pub(super) fn draw(&self, pen: &mut Pen) {
        let (variant, cut) = (self.run.pack.variant(), self.cut);
        if self.style.grid == Grid::Tiled {
            self.draw_tiles(pen)
        } else {
            self.draw_lines(pen)
        }
        self.draw_letters(pen);
        if cut.heading.height > 0.0 {
            self.draw_heading(pen);
        }
        if let Some(square) = variant.free_square() {
            self.draw_free(pen, cut.cell(square / cut.columns, square % cut.columns));
        }
    }

    fn draw_lines(&self, pen: &mut Pen) {
        let (&Cut { grid, letters, unit, rows, columns, is_ticket, .. }, style) = (self.cut, self.style);
        let radius = if is_ticket { 0.0 } else { unit * 0.16 };
        let (thin, thick) = match style.grid {
            Grid::Large => (0.032, 0.06),
            Grid::Light => (0.009, 0.012),
            Grid::Ruled | Grid::Tiled => (0.018, 0.045),
        };
        let upright = (1..columns).map(|column| self.cut.cell(0, column).x);
        let level = (usize::from(letters.height == 0.0)..rows).map(|row| self.cut.cell(row, 0).y);
        let upright = upright.map(|x| [(x, grid.y), (x, grid.y + grid.height)]);
        let lines = pen::lines(upright.chain(level.map(|y| [(grid.x, y), (grid.x + grid.width, y)])));
        if letters.height > 0.0 && style.grid != Grid::Light {
            pen.fill(letters.rounded(radius, 0.0), style.colour);
        }
        pen.stroke(lines, style.line(), unit * thin);
        let whole = Area { y: letters.y, height: letters.height + grid.height, ..grid };
        pen.stroke(whole.rounded(radius, radius), style.line(), unit * thick);
    }

    /// A square on a panel, which is a little smaller than its cell.
    pub(super) fn tile(cut: &Cut, cell: Area) -> Area {
        cell.inset(cut.unit * 0.035)
    }

    fn draw_tiles(&self, pen: &mut Pen) {
        let (cut, style) = (self.cut, self.style);
        let (radius, corner) = (cut.unit * 0.24, cut.unit * 0.12);
        pen.fill(cut.panel.rounded(radius, radius), style.panel);
        if cut.heading.height > 0.0 {
            pen.fill(Area { height: cut.heading.height, ..cut.panel }.rounded(radius, 0.0), style.colour);
        }
        pen.stroke(cut.panel.rounded(radius, radius), style.colour, cut.unit * 0.05);
        for (row, column) in (0..cut.rows).flat_map(|row| (0..cut.columns).map(move |column| (row, column))) {
            let tile = Self::tile(cut, cut.cell(row, column)).rounded(corner, corner);
            pen.fill(tile.clone(), WHITE);
            pen.stroke(tile, style.column(column).deepened(), cut.unit * 0.018);
        }
    }

    fn draw_letters(&self, pen: &mut Pen) {
        let (cut, style) = (self.cut, self.style);
        for (column, letter) in self.design.letters_for(self.run.pack.variant()).iter().enumerate() {
            let (centre, height) =
                ((cut.cell(0, column).centre().0, cut.letters.centre().1), cut.letters.height);
            let (size, ink) = match style.grid {
                Grid::Tiled => {
                    pen.fill(pen::circle(centre, height * 0.47), style.column(column));
                    (0.62, style.column(column).ink())
                }
                Grid::Light => (0.76, style.line()),
                Grid::Ruled | Grid::Large => (0.8, style.colour.ink()),
            };
            let line = self.labels.fonts.line(letter);
            pen.write_centred(&line, centre, height * size * (0.9 / line.width).min(1.0), ink);
        }
    }

    /// A logo stands on white, as it was made for.
    pub(super) fn draw_logo(&self, pen: &mut Pen, room: Area) {
        let (Some(logo), radius) = (&self.design.logo_jpeg, room.side() * 0.14) else { return };
        pen.fill(room.rounded(radius, radius), WHITE);
        pen.draw_picture(logo, room.inset(room.side() * 0.07));
    }

    /// A picture at each end, with the title between them, or else more pictures.
    fn draw_heading(&self, pen: &mut Pen) {
        let (heading, style, has_logo) = (self.cut.heading, self.style, self.design.logo_jpeg.is_some());
        let (side, is_on_band) = (heading.height * 0.82, style.grid == Grid::Tiled);
        let (left, (_, middle)) = (heading.x + side / 2.0, heading.centre());
        let spot = |place: usize| {
            Area::around((left + (heading.width - side) * place as f32 / 4.0, middle), side, side)
        };
        let shape = self.design.logo_jpeg.as_ref().map_or(1.0, |jpeg| width_over_height(jpeg));
        let wider = (side * (shape - 1.0)).min(heading.width * 0.38 - side).max(0.0);
        let places = (usize::from(has_logo) + usize::from(wider > 0.0)..5)
            .filter(|place| self.run.title.is_none() || place % 4 == 0);
        for place in places.filter(|_| !style.motifs.is_empty()) {
            pen.draw_motif(&style.motifs[[1, 3, 0, 3, 2][place]], spot(place));
        }
        self.draw_logo(pen, Area { width: side + wider, ..spot(0) });
        let Some(title) = &self.run.title else { return };
        let taken = if has_logo || !style.motifs.is_empty() { 2.2 * side } else { 0.0 };
        let centre = (heading.centre().0 + wider / 2.0, middle);
        let room = Area::around(centre, heading.width - taken - wider, heading.height * 0.86);
        let block = fit(
            self.labels.fonts,
            title,
            (room.width, room.height),
            heading.height * if is_on_band { 0.48 } else { 0.58 },
        );
        pen.write_block(
            &block,
            room,
            0.5,
            if is_on_band { style.colour.ink() } else { style.colour.deepened() },
        );
    }

    fn draw_free(&self, pen: &mut Pen, cell: Area) {
        let (style, room) = (self.style, cell.inset(cell.side() * 0.09));
        let own = Some(self.design.free_text.trim()).filter(|own| !own.is_empty());
        let text = own.map_or_else(|| say!(self.labels.language, "pdf-free"), String::from);
        let block = fit(self.labels.fonts, &text, (room.width, room.height * 0.6), cell.side() * 0.2);
        let share = block.height() / room.height;
        let (above, mark) = (room.band(0.0, 0.98 - share), style.column(2).deepened());
        let star = pen::star((above.centre().0, above.centre().1 + above.side() * 0.04), above.side() * 0.52);
        match style.motifs.first() {
            Some(motif) => pen.draw_motif(motif, above),
            None if style.grid == Grid::Light => pen.stroke(star, style.line(), self.cut.unit * 0.012),
            None => pen.fill(star, mark),
        }
        pen.write_block(&block, room.band(1.0 - share, 1.0), 0.5, BLACK);
    }
}

fn width_over_height(jpeg: &[u8]) -> f32 {
    let size = image::ImageReader::with_format(std::io::Cursor::new(jpeg), image::ImageFormat::Jpeg)
        .into_dimensions();
    size.map_or(1.0, |(width, height)| width as f32 / height as f32)
}
