//! The course of one row of text across an upright frame. It bends as the paper does.

use super::bend::Bend;
use super::blots::{Blot, HEIGHT_PER_CORE};
use super::frame::bounds;
use super::pixels::Point;

#[derive(Clone, Debug)]
pub(super) struct Track {
    /// Along its middle from left to right. The two ends are past the text.
    knots: Vec<Point>,
    pub(super) height: f32,
}

impl Track {
    /// `None` for text that runs down the paper's edge.
    fn of(blot: &Blot) -> Option<Self> {
        let [[left, top], [right, bottom]] = bounds(blot.0.iter().copied());
        let width = right - left + 1.0;
        let core = blot.0.len() as f32 / width;
        if bottom - top > 2.5 * width {
            return None;
        }
        // The model's margin round a core shrinks with the text's length.
        let margin = (HEIGHT_PER_CORE - 1.0) / 2.0 * core * width / (core + width);
        let (height, count) = (core + 2.0 * margin, (width / core / 7.0).round().max(1.0) as usize);
        let mut sums = vec![[0.0; 3]; count];
        for [x, y] in &blot.0 {
            let sum = &mut sums[((x - left) / width * count as f32) as usize];
            *sum = [sum[0] + x, sum[1] + y, sum[2] + 1.0];
        }
        let mut own =
            Self { knots: sums.iter().map(|[x, y, count]| [x / count, y / count]).collect(), height };
        let ends = [left - margin - 0.1 * height, right + margin + 0.1 * height];
        let [first, last] = ends.map(|x| [x, own.middle_at(x)]);
        own.knots.insert(0, first);
        own.knots.push(last);
        Some(own)
    }

    pub(super) fn span(&self) -> [f32; 2] {
        [self.knots[0][0], self.knots[self.knots.len() - 1][0]]
    }

    pub(super) fn middle(&self) -> Point {
        let x = (self.span()[0] + self.span()[1]) / 2.0;
        [x, self.middle_at(x)]
    }

    /// Its length in heights, which is about what reading it costs.
    pub(super) fn slenderness(&self) -> f32 {
        (self.span()[1] - self.span()[0]) / self.height
    }

    /// Past an end it goes straight on, if it is long enough to have a direction.
    pub(super) fn middle_at(&self, x: f32) -> f32 {
        let along = |[x0, y0]: Point, [x1, y1]: Point| y0 + (y1 - y0) * (x - x0) / (x1 - x0);
        let (first, last) = (self.knots[0], self.knots[self.knots.len() - 1]);
        match self.knots.partition_point(|own| own[0] < x) {
            next if (1..self.knots.len()).contains(&next) => along(self.knots[next - 1], self.knots[next]),
            _ if self.slenderness() > 2.5 => along(first, last),
            0 => first[1],
            _ => last[1],
        }
    }

    /// Points along its upper and lower edges.
    pub(super) fn outline(&self) -> impl Iterator<Item = Point> {
        self.knots.iter().flat_map(|&[x, y]| [-0.5, 0.5].map(|side| [x, y + side * self.height]))
    }

    pub(super) fn widened_to(&self, [left, right]: [f32; 2]) -> Self {
        let (mut wider, [start, end]) = (self.clone(), self.span());
        let knot = |x: f32| [x, self.middle_at(x)];
        wider.knots.splice(..0, (left < start - 1.0).then(|| knot(left)));
        wider.knots.extend((right > end + 1.0).then(|| knot(right)));
        wider
    }

    pub(super) fn upside_down(&self, [width, height]: [usize; 2]) -> Self {
        let turned = |[x, y]: &Point| [width as f32 - x, height as f32 - y];
        Self { knots: self.knots.iter().rev().map(turned).collect(), ..*self }
    }

    /// The same, but past an end it follows the paper.
    fn level_at(&self, x: f32, bend: &Bend) -> f32 {
        let nearest = x.clamp(self.knots[1][0], self.knots[self.knots.len() - 2][0]);
        bend.follow([nearest, self.middle_at(nearest)], x)
    }

    /// Whether it has any of the other's place.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let [left, right] = self.span();
        other
            .knots
            .iter()
            .any(|&[x, y]| (left..right).contains(&x) && (self.middle_at(x) - y).abs() < 0.6 * self.height)
    }

    /// How unlikely it is that a shorter one is a piece of it, if that could be at all.
    fn distance_to(&self, piece: &Self, bend: &Bend) -> Option<f32> {
        let ([left, right], [start, end]) = (self.span(), piece.span());
        let (gap, nearest) = ((start - right).max(left - end), ((left + right) / 2.0).clamp(start, end));
        // A sign such as a dash has a thin core, but only what is close by may be so small.
        let is_alike =
            piece.height < 2.0 * self.height && (gap < self.height || self.height < 2.0 * piece.height);
        let is_shorter = end - start <= right - left;
        let is_near =
            (self.middle_at(nearest) - piece.middle_at(nearest)).abs() < 2.0 * self.height + 0.3 * gap;
        let off = (is_shorter && is_alike && is_near)
            .then(|| (self.level_at(nearest, bend) - piece.level_at(nearest, bend)).abs())?;
        (off < 0.42 * self.height.max(piece.height)).then_some(gap + 4.0 * off)
    }

    fn take_in(&mut self, piece: Self) {
        let [left, right] = self.span();
        if piece.slenderness() > 1.2 {
            self.height = self.height.max(piece.height);
        }
        let outside = piece.knots.into_iter().filter(|own| !(left..=right).contains(&own[0]));
        self.knots.extend(outside);
        self.knots.sort_by(|one, other| one[0].total_cmp(&other[0]));
    }
}

/// From the top down. The nearest pieces are joined first.
pub(super) fn rows(blots: &[Blot]) -> Vec<Track> {
    let mut rows = Vec::from_iter(blots.iter().filter_map(Track::of));
    let inner = rows.iter().map(|row| &row.knots[1..row.knots.len() - 1]);
    let segments = Vec::from_iter(inner.flat_map(|knots| knots.windows(2).map(|pair| [pair[0], pair[1]])));
    let bend = Bend::of(&segments, rows.iter().map(|row| row.height).sum::<f32>() / rows.len() as f32);
    loop {
        let pairs = (0..rows.len()).flat_map(|row| (0..rows.len()).map(move |piece| (row, piece)));
        let pairs = pairs.filter(|(row, piece)| row != piece);
        let links =
            pairs.filter_map(|(row, piece)| Some((rows[row].distance_to(&rows[piece], &bend)?, row, piece)));
        let Some((_, row, piece)) = links.min_by(|one, other| one.0.total_cmp(&other.0)) else { break };
        let taken = rows[piece].clone();
        rows[row].take_in(taken);
        rows.swap_remove(piece);
    }
    let [[left, _], [right, _]] = bounds(rows.iter().flat_map(Track::outline));
    let level = |row: &Track| row.level_at((left + right) / 2.0, &bend);
    rows.sort_by(|one, other| level(one).total_cmp(&level(other)));
    rows
}
