//! A PNG, JPEG or WebP file becomes pixels, or an item that is no larger than a wall needs.

use std::io::Cursor;
use std::sync::{Arc, Mutex};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage, Rgba};

use crate::Message;
use crate::bingo::Item;
use crate::chance::digest;
use crate::night::Hex;

pub(crate) const LARGEST_FILE: usize = 50 << 20;
const MOST_MEGAPIXELS: u64 = 120;
/// Four bytes for each of those pixels.
const MOST_UNPACKED: u64 = MOST_MEGAPIXELS * 4_000_000;
/// Sharp on a projector, and at one card to a page.
const LONGEST_SIDE: u32 = 900;

/// Whether a file's name says that it is a picture, even of a kind that we can't read.
pub(crate) fn is_named_as_picture(name: &str) -> bool {
    let endings = "png jpg jpeg jfif jpe webp heic heif avif gif bmp tif tiff svg dng jxl";
    name.rsplit_once('.').is_some_and(|(_, ending)| crate::text::is_among(endings, &ending.to_lowercase()))
}

pub(crate) fn has_readable_start(head: &[u8]) -> bool {
    image::guess_format(head)
        .is_ok_and(|kind| [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP].contains(&kind))
}

/// The same picture, named after a file.
pub(crate) fn named(picture: &Item, file: &str) -> Item {
    let stem = file.rsplit_once('.').filter(|_| is_named_as_picture(file)).map_or(file, |(stem, _)| stem);
    Item { text: crate::bingo::tidy(stem), ..picture.clone() }
}

pub(crate) fn read(file: &str, bytes: &[u8]) -> Result<Item, Message> {
    let mut jpeg = Vec::new();
    let written =
        upright(file, bytes, LONGEST_SIDE)?.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 85));
    written.map_err(|_| message!("picture-refused", file, cause = message!("picture-damaged")))?;
    let picture = Some(Hex(digest("picture", &[bytes])).to_string());
    Ok(named(&Item { picture, jpeg: Some(Arc::new(jpeg)), ..Item::new("", None) }, file))
}

/// For a screen, with its kind: as a PNG if anything shows through it, and otherwise as a JPEG.
pub(crate) fn for_screen(file: &str, bytes: &[u8], longest: u32) -> Result<(&'static str, Vec<u8>), Message> {
    let (picture, mut saved) = (opened(file, bytes, longest, |picture| picture)?, Vec::new());
    let layered = picture.color().has_alpha().then(|| picture.to_rgba8());
    let (kind, written) = match layered.filter(|own| own.pixels().any(|pixel| pixel[3] < 255)) {
        Some(layered) => ("image/png", layered.write_with_encoder(PngEncoder::new(&mut saved))),
        None => (
            "image/jpeg",
            picture.into_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut saved, 85)),
        ),
    };
    written
        .map(|()| (kind, saved))
        .map_err(|_| message!("picture-refused", file, cause = message!("picture-damaged")))
}

/// On white, and shrunk if either side is longer than `longest`.
pub(crate) fn upright(file: &str, bytes: &[u8], longest: u32) -> Result<RgbImage, Message> {
    opened(file, bytes, longest, on_white).map(DynamicImage::into_rgb8)
}

type Backing = fn(DynamicImage) -> DynamicImage;

fn opened(file: &str, bytes: &[u8], longest: u32, backing: Backing) -> Result<DynamicImage, Message> {
    let picture = match bytes {
        _ if bytes.len() > LARGEST_FILE => Err(too_large()),
        _ if is_heic(bytes) => Err(message!("picture-heic")),
        _ if !has_readable_start(bytes) => Err(message!("picture-other-kind")),
        _ if is_cut_short(bytes) => Err(message!("picture-damaged")),
        _ => decoded(bytes, longest, backing).map_err(|error| match error {
            ImageError::Limits(_) => too_large(),
            _ => message!("picture-damaged"),
        }),
    };
    picture.map_err(|cause| message!("picture-refused", file, cause))
}

pub(crate) fn is_heic(head: &[u8]) -> bool {
    head.get(4..8) == Some(b"ftyp")
}

pub(crate) fn too_large() -> Message {
    message!("picture-too-large", megabytes = LARGEST_FILE >> 20, megapixels = MOST_MEGAPIXELS)
}

/// The decoder would fill the rest of such a JPEG with grey. Its last scan must come to an end mark.
fn is_cut_short(bytes: &[u8]) -> bool {
    let mut at = 2;
    // Past the headers, which may hold a whole thumbnail.
    while let Some(&[0xff, kind, high, low]) =
        bytes.get(at..at + 4).filter(|_| bytes.starts_with(b"\xff\xd8"))
    {
        if kind == 0xda {
            return memchr::memmem::rfind(&bytes[at..], b"\xff\xd9").is_none();
        }
        at += if kind == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
    }
    false
}

fn decoded(bytes: &[u8], longest: u32, backing: Backing) -> Result<DynamicImage, ImageError> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let unpacked = decoder.total_bytes();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 || unpacked > MOST_UNPACKED {
        let kind = image::error::LimitErrorKind::DimensionError;
        return Err(ImageError::Limits(image::error::LimitError::from_kind(kind)));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = (unpacked > MOST_UNPACKED / 4).then(|| ONE_AT_A_TIME.lock());
    let mut picture = backing(DynamicImage::from_decoder(decoder)?);
    if width.max(height) > longest {
        picture = picture.thumbnail(longest, longest);
    }
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// In place, since a second copy of a large picture could be more than the computer has room for.
fn on_white(picture: DynamicImage) -> DynamicImage {
    if !picture.color().has_alpha() {
        return picture;
    }
    let mut layered = picture.into_rgba8();
    for Rgba([shades @ .., alpha]) in layered.pixels_mut() {
        let cover = u32::from(std::mem::replace(alpha, 255));
        *shades = shades.map(|shade| ((u32::from(shade) * cover + 255 * (255 - cover)) / 255) as u8);
    }
    layered.into()
}
