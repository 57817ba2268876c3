//! The rows of text in a photo, each of which is read only when it is asked for.

use std::rc::Rc;

use image::RgbImage;

use super::frame::{Frame, bounds};
use super::gaps::{self, Gap};
use super::models::Models;
use super::pixels::{Pixels, Shading};
use super::search::{self, View};
use super::signs::{Guess, Signs};
use super::strip::{HEIGHT, Look, Strip};
use super::track::{self, Track};

const FIRST_LOOK: Look = Look { shading: 0, height: 1.0, strokes: 2.9 };
const SECOND_LOOK: Look = Look { shading: 1, height: 1.12, strokes: 3.4 };

pub(crate) struct RowShape {
    pub(crate) height: f32,
    /// In its heights.
    pub(crate) length: f32,
    /// The next row starts and ends where it does.
    pub(crate) is_repeated: bool,
}

impl RowShape {
    /// Whether the two could be in the same print, and about as long.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let taller = self.height / other.height;
        (0.8..1.25).contains(&taller) && (0.75..1.33).contains(&(taller * self.length / other.length))
    }
}

pub(crate) struct Sight<'m> {
    models: &'m Models,
    pub(super) pixels: Rc<Pixels>,
    view: View,
    /// The view's, once it is the right way up.
    pub(super) frame: Frame,
    pub(super) rows: Vec<Track>,
    effort: usize,
}

impl<'m> Sight<'m> {
    pub(crate) fn of(photo: RgbImage, models: &'m Models) -> Self {
        Self::of_pixels(Pixels::new(photo), models)
    }

    fn of_pixels(pixels: Pixels, models: &'m Models) -> Self {
        Self::of_view(search::find_text(&pixels, models), Rc::new(pixels), models)
    }

    fn of_view(view: View, pixels: Rc<Pixels>, models: &'m Models) -> Self {
        let (frame, rows) = (view.frame, track::rows(&view.blots));
        let mut sight = Self { models, pixels, view, frame, rows, effort: 0 };
        sight.turn_upright();
        sight
    }

    /// Another of the same photo, in case its columns were taken for rows.
    pub(crate) fn across(&self) -> Option<Self> {
        let view =
            (self.rows.len() >= 3).then(|| search::find_across(self.frame, &self.pixels, self.models))?;
        Some(Self::of_view(view, Rc::clone(&self.pixels), self.models))
    }

    /// Another, if some rows lie beyond this one, or may have run together in it.
    pub(crate) fn fuller(&self) -> Option<Self> {
        let view = search::find_beyond(self.frame, &self.pixels, self.models)
            .or_else(|| search::find_closer(&self.view, &self.pixels, self.models))?;
        Some(Self::of_view(view, Rc::clone(&self.pixels), self.models))
    }

    /// The clearest first.
    pub(crate) fn gaps(&self) -> Vec<Gap> {
        gaps::find(&self.view)
    }

    /// Another of what lies on one side of a gap: 0 for the left or the top, and 1 for the other.
    pub(crate) fn side(&self, side: usize, gap: &Gap) -> Self {
        Self::of_pixels(self.pixels.behind([gap.fence, gap.fence.turned_round()][side]), self.models)
    }

    pub(crate) fn side_of(&self, row: usize, gap: &Gap) -> usize {
        usize::from(gap.fence.distance_to(self.frame.in_photo(self.rows[row].middle())) > 0.0)
    }

    fn signs(&mut self, strip: &Strip) -> Signs {
        self.effort += strip.width();
        Signs::of(strip, self.models)
    }

    /// Reads the ends of some rows both ways up, until one way is clearly the better.
    fn turn_upright(&mut self) {
        const SAMPLE: usize = 4 * HEIGHT;
        const CLEAR_LEAD: f32 = 5.0;
        let frames = [self.frame, self.frame.upside_down()];
        let turned = Vec::from_iter(self.rows.iter().rev().map(|own| own.upside_down(self.frame.size)));
        let (mut order, mut lead) = (Vec::from_iter(0..self.rows.len()), 0.0_f32);
        order.sort_by_key(|&row| self.rows[row].slenderness() as usize);
        // Those of middling length are the likeliest to be text.
        order.rotate_left(self.rows.len() / 2);
        for row in order.into_iter().take(5) {
            let tracks = [self.rows[row].clone(), turned[turned.len() - 1 - row].clone()];
            let [upright, other] = [0, 1].map(|way| {
                let mut strip = Strip::along(&tracks[way], &frames[way], &self.pixels, FIRST_LOOK);
                strip.cut_at(SAMPLE);
                self.signs(&strip).clarity()
            });
            lead += upright - other;
            if lead.abs() > CLEAR_LEAD {
                break;
            }
        }
        if lead < 0.0 {
            (self.frame, self.rows) = (frames[1], turned);
        }
    }

    /// Each row's, from the top.
    pub(crate) fn shapes(&self) -> Vec<RowShape> {
        let shape = |(index, row): (usize, &Track)| {
            let is_like =
                |other: &Track| (0..2).all(|end| (other.span()[end] - row.span()[end]).abs() < row.height);
            let is_repeated = self.rows.get(index + 1).is_some_and(is_like);
            RowShape { height: row.height, length: row.slenderness(), is_repeated }
        };
        self.rows.iter().enumerate().map(shape).collect()
    }

    pub(crate) fn is_of_screen(&self) -> bool {
        self.pixels.shadings[0] == Shading::Plain
    }

    /// How much has been read so far, in rows' heights.
    pub(crate) fn effort(&self) -> usize {
        self.effort / HEIGHT
    }

    pub(crate) fn read(&mut self, row: usize) -> Vec<Guess> {
        self.look(row, FIRST_LOOK)
    }

    /// Enough for a line's letter and four balls.
    pub(crate) fn read_start(&mut self, row: usize) -> Vec<Guess> {
        let mut strip = Strip::along(&self.rows[row], &self.frame, &self.pixels, FIRST_LOOK);
        strip.cut_at(8 * HEIGHT);
        self.signs(&strip).guesses()
    }

    /// For a second opinion. The row grows as wide as those that it is `like`, in case an end was missed.
    pub(crate) fn read_again(&mut self, row: usize, like: &[usize]) -> Vec<Guess> {
        let [[left, _], [right, _]] = bounds(like.iter().flat_map(|&own| self.rows[own].outline()));
        let wider = self.rows[row].widened_to([left, right]);
        if !(0..self.rows.len()).any(|other| other != row && wider.overlaps(&self.rows[other])) {
            self.rows[row] = wider;
        }
        self.look(row, SECOND_LOOK)
    }

    fn look(&mut self, row: usize, look: Look) -> Vec<Guess> {
        let strip = Strip::along(&self.rows[row], &self.frame, &self.pixels, look);
        self.signs(&strip).guesses()
    }
}
