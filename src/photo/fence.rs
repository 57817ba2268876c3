//! A straight line that parts a photo in two.

use super::pixels::Point;

/// It keeps what lies behind it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fence {
    /// The way that it faces, one pixel long.
    facing: Point,
    /// How far that way it stands from the photo's corner.
    distance: f32,
}

impl Fence {
    /// It faces along the angle or against it, whichever is more to the right and down.
    pub(super) fn through([x, y]: Point, angle: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        let fence = Self { facing: [cos, sin], distance: x * cos + y * sin };
        if cos + sin > 0.0 { fence } else { fence.turned_round() }
    }

    /// Less than zero for a point behind it.
    pub(super) fn distance_to(self, [x, y]: Point) -> f32 {
        x * self.facing[0] + y * self.facing[1] - self.distance
    }

    pub(super) fn turned_round(self) -> Self {
        Self { facing: self.facing.map(|own| -own), distance: -self.distance }
    }

    /// The point itself, if that is behind it.
    pub(super) fn nearest_to(self, point: Point) -> Point {
        let beyond = self.distance_to(point).max(0.0);
        [0, 1].map(|axis| point[axis] - beyond * self.facing[axis])
    }

    /// The corners of what it keeps of a polygon.
    pub(super) fn clip(self, corners: &[Point]) -> Vec<Point> {
        let mut kept = Vec::new();
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let [start, end] = [from, to].map(|own| self.distance_to(own));
            let crossing = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * start / (start - end));
            kept.extend((start <= 0.0).then_some(from));
            kept.extend((start * end < 0.0).then_some(crossing));
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn its_two_sides_share_out_the_photo() {
        let photo = [[0.0, 0.0], [8.0, 0.0], [8.0, 4.0], [0.0, 4.0]];
        let fence = Fence::through([2.0, 9.0], 0.0);
        assert_eq!(fence.clip(&photo), [[0.0, 0.0], [2.0, 0.0], [2.0, 4.0], [0.0, 4.0]]);
        assert_eq!(fence.turned_round().clip(&photo), [[2.0, 0.0], [8.0, 0.0], [8.0, 4.0], [2.0, 4.0]]);
        assert_eq!([[1.0, 3.0], [7.0, 3.0]].map(|own| fence.nearest_to(own)), [[1.0, 3.0], [2.0, 3.0]]);
    }
}
