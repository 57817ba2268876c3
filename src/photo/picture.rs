//! The slip as it is shown and kept: upright, cropped and small.

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, RgbImage};

use super::frame::bounds;
use super::pixels::{Pixels, Point};
use super::sight::Sight;
use super::track::Track;

const AREA: f32 = 450_000.0;
/// A book holds hundreds, and a phone must still open it.
const WANTED_BYTES: usize = 60_000;

/// Both are JPEG files.
pub(crate) struct Pictures {
    pub(crate) whole: Vec<u8>,
    /// All but some rows is blurred beyond recovery. A barcode needn't be found to be hidden.
    pub(crate) shared: Vec<u8>,
    /// Each row's left, top, width and height in those.
    pub(crate) strips: Vec<[u32; 4]>,
}

fn jpeg(colours: &[u8], [width, height]: [u32; 2]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for quality in [70, 45, 25, 12] {
        bytes.clear();
        let mut encoder = JpegEncoder::new_with_quality(&mut bytes, quality);
        encoder.encode(colours, width, height, ExtendedColorType::Rgb8).expect("it has that many pixels");
        if bytes.len() <= WANTED_BYTES {
            break;
        }
    }
    bytes
}

fn covers(row: &Track, [x, y]: Point) -> bool {
    let [left, right] = row.span();
    (left..right).contains(&x) && (y - row.middle_at(x)).abs() < 0.45 * row.height
}

impl Sight<'_> {
    /// The rows are given by their places from the top.
    pub(crate) fn pictures(&self, shared_rows: &[usize]) -> Pictures {
        let frame = self.frame.with_area(AREA);
        let (size, scale) = (frame.size.map(|side| side as u32), frame.step() / self.frame.step());
        let bytes = |colour: [f32; 3]| colour.map(|own| own.round() as u8);
        let whole = Vec::from_iter(frame.points().map(self.pixels.seen_at(frame.step())).flat_map(bytes));
        let copy =
            Pixels::new(RgbImage::from_raw(size[0], size[1], whole.clone()).expect("that is its size"));
        let blurred = copy.seen_at(size[0].min(size[1]) as f32 / 8.0);
        let mut shared = whole.clone();
        for (index, colour) in shared.chunks_exact_mut(3).enumerate() {
            let point = [index % frame.size[0], index / frame.size[0]].map(|own| own as f32);
            if !shared_rows.iter().any(|&row| covers(&self.rows[row], point.map(|own| own * scale))) {
                colour.copy_from_slice(&bytes(blurred(point)));
            }
        }
        let strip = |row: &Track| {
            let [[left, top], [right, bottom]] = bounds(row.outline())
                .map(|corner| [0, 1].map(|axis| ((corner[axis] / scale) as u32).min(size[axis])));
            [left, top, right - left, bottom - top]
        };
        let strips = self.rows.iter().map(strip).collect();
        Pictures { whole: jpeg(&whole, size), shared: jpeg(&shared, size), strips }
    }
}
