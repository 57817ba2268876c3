//! Cards of pictures.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};
use pdf_extract::Document;

use crate::harness::{Folder, assert_has, folder};

/// Stored lying on its side, red on the left, with a note to turn it a quarter to the right.
fn photo() -> Vec<u8> {
    let (picture, mut bytes) =
        (RgbImage::from_fn(1800, 600, |x, _| Rgb([if x < 900 { 255 } else { 0 }, 0, 0])), Vec::new());
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder
        .set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec())
        .unwrap();
    picture.write_with_encoder(encoder).unwrap();
    bytes
}

/// Nine pictures in the folder `in`.
pub fn with_pictures() -> Folder {
    let folder = folder();
    std::fs::create_dir(folder.path("in")).unwrap();
    for shade in 1..8 {
        let name = format!("in/shade {shade}.{}", if shade % 2 == 0 { "png" } else { "webp" });
        RgbImage::from_pixel(8, 8, Rgb([shade * 30; 3])).save(folder.path(&name)).unwrap();
    }
    RgbaImage::from_pixel(5, 5, Rgba([0; 4])).save(folder.path("in/clear.png")).unwrap();
    folder.with("in/Café.JPG", photo()).with("in/.DS_Store", "x").with("in/._Café.JPG", "x")
}

#[test]
fn each_picture_is_in_the_pdf_once_upright_small_and_on_white() {
    let folder = with_pictures().with("in/notes.txt", "x");
    let ran = folder.run("cards --pictures in --size 3 --captions -n 40 -o cards.pdf");
    assert_has(&ran.err, &["left out: notes.txt\n"]);
    let pdf = Document::load(folder.path("cards.pdf")).unwrap();
    let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    let pictures = Vec::from_iter(
        streams.filter_map(|stream| Some(image::load_from_memory(&stream.content).ok()?.into_rgb8())),
    );
    let of_width = |width| pictures.iter().find(|picture| picture.width() == width).unwrap();
    assert_eq!((pictures.len(), of_width(300).height()), (9, 900));
    assert!(of_width(300).get_pixel(150, 100)[0] > 200 && of_width(300).get_pixel(150, 800)[0] < 50);
    assert!(of_width(5).get_pixel(2, 2)[0] > 250);
}

#[test]
fn a_picture_is_called_by_its_name_and_the_code_catches_another_under_that_name() {
    let folder = with_pictures();
    let made = folder.run("cards --pictures in --size 3 -n 1 --format json").json();
    let calls = [0, 1, 2].map(|column| made["cards"][0]["rows"][0][column].as_str().unwrap()).join(", ");
    let claim =
        format!("claim --pictures in --deck {} --card 1 --calls '{calls}'", made["deck"].as_str().unwrap());
    folder.run(&claim).shows(&["BINGO: row 1", "Café"]);
    RgbImage::new(3, 3).save(folder.path("in/clear.png")).unwrap();
    folder.run(&claim).refuses(&["the list has changed"]);
}

#[test]
fn a_picture_that_cannot_be_used_is_named() {
    for (name, bytes, cause) in [
        ("in/copy.jpg", photo(), "same picture is repeated"),
        ("in/clear.jpg", [photo(), vec![0]].concat(), "\"clear\" is repeated"),
        ("in/half.jpg", photo()[..5000].to_vec(), "cut short"),
        ("in/IMG_1.HEIC", b"\0\0\0\x18ftypheic".to_vec(), "save it as JPEG"),
        ("in/moving.gif", b"GIF89a".to_vec(), "isn't a PNG, JPEG or WebP"),
    ] {
        with_pictures()
            .with(name, bytes)
            .run("cards --pictures in --size 3 -n 1")
            .refuses(&[&name[3..], cause]);
    }
    with_pictures().run("cards --pictures in/clear.png -n 1").refuses(&["give the folder"]);
    with_pictures().run("cards --pictures . -n 1").refuses(&["no PNG"]);
}
