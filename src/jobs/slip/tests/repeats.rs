//! Two photos of one slip.

use super::POWERBALL;
use crate::Source;
use crate::jobs::reading::{self, Line};
use crate::lottery::Lottery;

#[test]
fn a_line_that_is_in_two_photos_of_a_slip_counts_once() {
    let (lottery, top) = (Lottery::built_in("powerball").unwrap(), POWERBALL.split("0. 15").next().unwrap());
    let next_week = POWERBALL.replace("Feb 07", "Feb 14");
    let longer = POWERBALL.replace("POWER PLAY", "C. 01 02 03 04 05 PB: 06\nPOWER PLAY").replace("$4", "$6");
    for (photos, lines, is_asked) in [
        ([&longer[..], &longer.replace("12 31", "12 32")], 3, true),
        ([POWERBALL, POWERBALL], 2, true),
        ([POWERBALL, top], 2, true),
        ([POWERBALL, &POWERBALL.replace("12 31", "12 32")], 4, true),
        ([POWERBALL, &next_week], 4, false),
    ] {
        let sources =
            Source::together(photos.map(|text| Source::typed("", text).recognised(Vec::new())).into());
        let (second, mut count) = (sources[1].reading.clone(), 0);
        for source in sources {
            let take = |_: &_, _, line| {
                count += usize::from(matches!(line, Line::Ticket(..)));
                true
            };
            reading::tickets(&lottery, source, None, &[], take).unwrap();
        }
        let asked = second.state().questions.iter().any(|own| own.doubt.cause().code() == "ask-photo-twice");
        assert_eq!((count, asked), (lines, is_asked), "{photos:?}");
    }
}

#[test]
fn half_a_slip_must_make_way_for_a_photo_of_the_whole() {
    let (lottery, top) = (Lottery::built_in("powerball").unwrap(), POWERBALL.split("0. 15").next().unwrap());
    let mut faults = Vec::new();
    for source in
        Source::together([top, POWERBALL].map(|text| Source::typed("", text).recognised(Vec::new())).into())
    {
        let take = |_: &_, _, line| {
            if let Line::Bad(cause) = line {
                faults.push(cause.code());
            }
            true
        };
        reading::tickets(&lottery, source, None, &[], take).unwrap();
    }
    assert_eq!(faults, ["photo-retaken"]);
}
