//! Labelled charts, as SVG.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use unicode_width::UnicodeWidthStr;

use super::bingo::BingoReport;
use super::figures::significant;
use super::lottery::{one_in, one_in_text};
use super::played::PlayedReport;
use super::wager;
use crate::lottery::Wager;
use crate::message::Arg;
use crate::text::harmless;
use crate::{Language, Message};

const STRONG: RGBColor = RGBColor(36, 71, 197);
const PALE: RGBColor = RGBColor(184, 196, 240);
const ACCENT: RGBColor = RGBColor(196, 78, 0);
const GRID: RGBColor = RGBColor(240, 233, 219);
const SOFT: RGBColor = RGBColor(82, 90, 120);
const FONT: &str = "sans-serif";

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// A chart's width in pixels. Its text has one size, so a phone gets a narrow chart and not a shrunken one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Width {
    Phone = 340,
    Page = 760,
}

const MARGIN: i32 = 8;

/// A line ends after a space or a Chinese character.
fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let (mut lines, mut start) = (vec![String::new()], 0);
    for (end, _) in unicode_linebreak::linebreaks(text) {
        let piece = &text[std::mem::replace(&mut start, end)..end];
        match lines.last_mut().filter(|line| line.is_empty() || line.width() + piece.width() <= columns) {
            Some(line) => line.push_str(piece),
            None => lines.push(piece.into()),
        }
    }
    lines
}

/// `height` is that of what `draw` draws, under the title.
fn svg(
    (width, height): (Width, i32),
    title: &str,
    subtitle: &str,
    draw: impl FnOnce(&Area<'_>) -> Drawn,
) -> std::io::Result<String> {
    let (strong, soft) =
        (TextStyle::from((FONT, 21, FontStyle::Bold)), TextStyle::from((FONT, 17)).color(&SOFT));
    let titles = wrapped(title, width as usize / 11).into_iter().map(|line| (line, &strong));
    let subtitles = wrapped(subtitle, width as usize * 2 / 15).into_iter().map(|line| (line, &soft));
    let lines = Vec::from_iter(titles.chain(subtitles));
    let (top, mut text) = (20 + 21 * lines.len() as i32, String::new());
    let root = SVGBackend::with_string(&mut text, (width as u32, (top + height) as u32)).into_drawing_area();
    let drawn = root.fill(&WHITE).and_then(|()| {
        for ((line, style), down) in lines.iter().zip((12..).step_by(21)) {
            root.draw_text(line, style, (MARGIN, down))?;
        }
        draw(&root.margin(top, 4, MARGIN, MARGIN + 4))?;
        root.present()
    });
    drop(root);
    drawn.map(|()| text).map_err(std::io::Error::other)
}

pub(crate) fn bingo(report: &BingoReport<'_>, width: Width, language: Language) -> std::io::Result<String> {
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

    svg((width, 540), &language.say(&report.chart_title()), &subtitle, |area| {
        let (upper, lower) = area.split_vertically(290);
        let panel = |area, top: f64, label: String| {
            // Not as a caption, which the library would measure with a page that a browser's worker hasn't.
            Area::draw_text(area, &label, &(FONT, 17, FontStyle::Bold).into(), (0, 6))?;
            let mut chart = ChartBuilder::on(area)
                .x_label_area_size(46)
                .y_label_area_size(48)
                .margin_top(30)
                .build_cartesian_2d(left..right, 0.0..top)?;
            chart
                .configure_mesh()
                .disable_x_mesh()
                .max_light_lines(0)
                .bold_line_style(GRID)
                .label_style((FONT, 16))
                .x_labels((width as usize / 42).min((right - left) as usize + 1))
                .x_label_formatter(&|call| format!("{call:.0}"))
                .x_desc(say!(language, "head-call"))
                .y_labels(6)
                .y_label_formatter(&|share| format!("{}%", (share * 10.0).round() / 10.0))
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

/// As much of a tier's name as has room beside its figure.
fn name_beside(bar: &Bar, width: Width) -> String {
    let room = (width as usize * 2 / 15).saturating_sub(bar.label.width());
    let mut lines = wrapped(&harmless(&bar.tier), room);
    let more = if lines.len() > 1 { "…" } else { "" };
    lines.swap_remove(0) + more
}

fn tier_bars(
    [title, subtitle, axis]: [Message; 3],
    bars: &[Bar],
    width: Width,
    language: Language,
) -> std::io::Result<String> {
    // The scale starts below 1, so that a count of 1 has a bar.
    const START: f64 = -0.3;
    let place = |value: f64| value.log10().max(START);
    let end = bars.iter().map(|bar| place(bar.value.max(bar.marker.unwrap_or(0.0)))).fold(1.5, f64::max);
    let (rows, powers) = (bars.len() as f64, say!(language, "chart-powers"));
    let power = |exponent: &f64| powers.split('|').nth(exponent.round() as usize).unwrap_or_default().into();
    svg((width, 56 + 44 * bars.len() as i32), &language.say(&title), &language.say(&subtitle), |area| {
        let mut chart =
            ChartBuilder::on(area).x_label_area_size(46).build_cartesian_2d(START..end, 0.0..rows)?;
        chart
            .configure_mesh()
            .disable_mesh()
            .disable_y_axis()
            .label_style((FONT, 16))
            .x_labels((end as usize + 1).min(width as usize / 60))
            .x_label_formatter(&power)
            .x_desc(language.say(&axis))
            .draw()?;
        let text = |side| TextStyle::from((FONT, 16)).pos(Pos::new(side, VPos::Center));
        for (row, bar) in bars.iter().enumerate() {
            let top = rows - row as f64;
            let (words, upper, lower) = (top - 0.25, top - 0.48, top - 0.86);
            let band =
                |to: f64, colour: RGBColor| Rectangle::new([(START, upper), (to, lower)], colour.filled());
            chart.draw_series([band(end, GRID), band(place(bar.value), STRONG)])?;
            let mark = |at: f64| PathElement::new([(at, upper), (at, lower - 0.1)], ACCENT.stroke_width(4));
            chart.draw_series(bar.marker.map(place).map(mark))?;
            chart.draw_series([
                Text::new(name_beside(bar, width), (START, words), text(HPos::Left)),
                Text::new(bar.label.clone(), (end, words), text(HPos::Right)),
            ])?;
        }
        Ok(())
    })
}

pub(crate) fn lottery_odds(wager: &Wager<'_>, width: Width, language: Language) -> std::io::Result<String> {
    let tiers = wager
        .odds
        .tiers()
        .iter()
        .map(|odds| (format!("{} · {}", language.tier(odds.tier().id()), odds.tier()), odds.chance()));
    let bar = |(tier, chance)| Bar {
        tier,
        value: one_in(chance).unwrap_or(0.0),
        marker: None,
        label: say!(language, "chart-one-in", odds = one_in_text(chance, language)),
    };
    let bars: Vec<Bar> =
        tiers.chain([(say!(language, "chart-any-prize"), wager.odds.any_prize())]).map(bar).collect();
    let words = [wager::title(wager), message!("chart-odds-key"), message!("chart-odds-axis")];
    tier_bars(words, &bars, width, language)
}

pub(crate) fn lottery_play(
    report: &PlayedReport<'_>,
    width: Width,
    language: Language,
) -> std::io::Result<String> {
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
    let words = [report.title(), message!("chart-played-key"), message!("chart-played-axis")];
    tier_bars(words, &bars.collect::<Vec<_>>(), width, language)
}
