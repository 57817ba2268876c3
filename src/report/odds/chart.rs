//! Labelled charts, as SVG.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::bingo::BingoReport;
use super::figures::significant;
use super::lottery::{one_in, one_in_text};
use super::played::PlayedReport;
use super::wager;
use crate::Language;
use crate::lottery::Wager;
use crate::message::Arg;
use crate::text::harmless;

const STRONG: RGBColor = RGBColor(31, 90, 166);
const PALE: RGBColor = RGBColor(170, 198, 230);
const ACCENT: RGBColor = RGBColor(196, 78, 0);
const GRID: RGBColor = RGBColor(228, 228, 228);
const FONT: &str = "sans-serif";

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

fn svg(
    height: u32,
    title: &str,
    subtitle: &str,
    draw: impl FnOnce(&Area<'_>) -> Drawn,
) -> std::io::Result<String> {
    let mut text = String::new();
    let root = SVGBackend::with_string(&mut text, (900, height)).into_drawing_area();
    let title_size = (1900 / title.chars().count().max(1)).clamp(10, 27) as u32;
    let drawn = root.fill(&WHITE).and_then(|()| {
        root.draw_text(title, &(FONT, title_size, FontStyle::Bold).into(), (24, 20))?;
        root.draw_text(subtitle, &TextStyle::from((FONT, 18)).color(&RGBColor(70, 70, 70)), (24, 52))?;
        draw(&root.margin(84, 10, 14, 30))?;
        root.present()
    });
    drop(root);
    drawn.map(|()| text).map_err(std::io::Error::other)
}

pub(crate) fn bingo(report: &BingoReport<'_>, language: Language) -> std::io::Result<String> {
    let (length, calls) = (report.worked.length(), report.likely_calls());
    let (least, most) = length.usual_range();
    let subtitle = say!(
        language,
        "chart-bingo-key",
        mean = report.mean(language),
        median = length.quantile(0.5),
        least,
        most
    );
    let (left, right) = (*calls.start() as f64 - 1.0, *calls.end() as f64 + 1.0);
    let tallest = calls.clone().map(|call| length.won_on(call)).fold(0.0, f64::max) * 100.0;

    svg(660, &language.say(&report.title()), &subtitle, |area| {
        let (upper, lower) = area.split_vertically(320);
        let panel = |area, top: f64, label: String| {
            let mut chart = ChartBuilder::on(area)
                .x_label_area_size(46)
                .y_label_area_size(74)
                .margin_top(8)
                .build_cartesian_2d(left..right, 0.0..top)?;
            chart
                .configure_mesh()
                .disable_x_mesh()
                .max_light_lines(0)
                .bold_line_style(GRID)
                .label_style((FONT, 16))
                .x_labels(16.min((right - left) as usize + 1))
                .x_label_formatter(&|call| format!("{call:.0}"))
                .x_desc(say!(language, "head-call"))
                .y_labels(6)
                .y_label_formatter(&|share| format!("{}%", (share * 10.0).round() / 10.0))
                .y_desc(label)
                .draw()?;
            Ok::<_, DrawingAreaErrorKind<std::io::Error>>(chart)
        };
        let mut on = panel(&upper, tallest * 1.12, say!(language, "chart-won-on"))?;
        on.draw_series(calls.clone().map(|call| {
            let shade = if (least..=most).contains(&call) { STRONG } else { PALE };
            Rectangle::new(
                [(call as f64 - 0.42, 0.0), (call as f64 + 0.42, length.won_on(call) * 100.0)],
                shade.filled(),
            )
        }))?;
        on.draw_series(LineSeries::new(
            [(length.mean(), 0.0), (length.mean(), tallest * 1.04)],
            ACCENT.stroke_width(2),
        ))?;
        let above = TextStyle::from((FONT, 16)).color(&ACCENT).pos(Pos::new(HPos::Center, VPos::Bottom));
        on.draw_series([Text::new(say!(language, "chart-mean"), (length.mean(), tallest * 1.06), above)])?;

        let points = calls.clone().map(|call| (call as f64, length.won_by()[call] * 100.0));
        panel(&lower, 100.0, say!(language, "chart-won-by"))?
            .draw_series(LineSeries::new(points, STRONG.filled().stroke_width(2)).point_size(2))?;
        Ok(())
    })
}

/// A tier's bar. Both figures are drawn on a logarithmic scale, from 1.
struct Bar {
    tier: String,
    value: f64,
    marker: Option<f64>,
    label: String,
}

fn tier_bars(title: &str, subtitle: &str, axis: &str, bars: &[Bar]) -> std::io::Result<String> {
    // The scale starts below 1, so that a count of 1 has a bar.
    const START: f64 = -0.3;
    let place = |value: f64| value.log10().max(START);
    let longest = |bar: &Bar| place(bar.value.max(bar.marker.unwrap_or(0.0)));
    // Each label needs about an 85th of the width for each of its characters.
    let with_label = |bar: &Bar| {
        START
            + (longest(bar) - START)
                / (0.98 - unicode_width::UnicodeWidthStr::width(&*bar.label) as f64 / 85.0).max(0.2)
    };
    let end = bars.iter().map(with_label).fold(1.5, f64::max);
    let rows = bars.len() as f64;
    svg(170 + 38 * bars.len() as u32, title, subtitle, |area| {
        let mut chart = ChartBuilder::on(area)
            .x_label_area_size(50)
            .margin_left(170)
            .build_cartesian_2d(START..end, 0.0..rows)?;
        let power = |exponent: &f64| {
            let (exponent, names) = (exponent.round() as usize, ["", " k", " M", " bn", " tn"]);
            names
                .get(exponent / 3)
                .map_or_else(String::new, |name| format!("{}{name}", 10u32.pow(exponent as u32 % 3)))
        };
        chart
            .configure_mesh()
            .disable_y_mesh()
            .disable_y_axis()
            .max_light_lines(0)
            .bold_line_style(GRID)
            .label_style((FONT, 16))
            .x_labels(end as usize + 1)
            .x_label_formatter(&power)
            .x_desc(axis)
            .draw()?;
        let text = |side| TextStyle::from((FONT, 16)).pos(Pos::new(side, VPos::Center));
        for (row, bar) in bars.iter().enumerate() {
            let y = rows - row as f64 - 0.5;
            chart.draw_series([Rectangle::new(
                [(START, y - 0.32), (place(bar.value), y + 0.32)],
                STRONG.filled(),
            )])?;
            chart.draw_series(bar.marker.map(|marker| {
                PathElement::new(
                    [(place(marker), y - 0.45), (place(marker), y + 0.45)],
                    ACCENT.stroke_width(3),
                )
            }))?;
            chart
                .draw_series([EmptyElement::at((longest(bar), y))
                    + Text::new(bar.label.clone(), (8, 0), text(HPos::Left))])?;
            chart
                .draw_series([EmptyElement::at((START, y))
                    + Text::new(harmless(&bar.tier), (-10, 0), text(HPos::Right))])?;
        }
        Ok(())
    })
}

pub(crate) fn lottery_odds(wager: &Wager<'_>, language: Language) -> std::io::Result<String> {
    let tiers = wager
        .odds
        .tiers()
        .iter()
        .map(|odds| (format!("{}: {}", odds.tier().id(), odds.tier()), odds.chance()));
    let bar = |(tier, chance)| Bar {
        tier,
        value: one_in(chance).unwrap_or(0.0),
        marker: None,
        label: say!(language, "chart-one-in", odds = one_in_text(chance, language)),
    };
    let bars: Vec<Bar> =
        tiers.chain([(say!(language, "chart-any-prize"), wager.odds.any_prize())]).map(bar).collect();
    tier_bars(
        &language.say(&wager::title(wager)),
        &say!(language, "chart-odds-key"),
        &say!(language, "chart-odds-axis"),
        &bars,
    )
}

pub(crate) fn lottery_play(report: &PlayedReport<'_>, language: Language) -> std::io::Result<String> {
    let bars = report.played.tiers.iter().map(|count| Bar {
        tier: say!(language, "chart-tier", tier = count.tier),
        value: count.lines as f64,
        marker: Some(count.expected),
        label: say!(
            language,
            "chart-expected",
            lines = Arg::count(count.lines),
            expected = significant(count.expected)
        ),
    });
    tier_bars(
        &language.say(&report.title()),
        &say!(language, "chart-played-key"),
        &say!(language, "chart-played-axis"),
        &bars.collect::<Vec<_>>(),
    )
}
