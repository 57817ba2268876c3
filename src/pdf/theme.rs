//! The looks that cards can have. None changes what is on them.

use kurbo::BezPath;
use serde::{Deserialize, Serialize};

use super::colour::{BLACK, Colour, rgb};
use crate::Message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    Plain,
    Classic,
    LargePrint,
    InkSaver,
    Children,
    Halloween,
    Winter,
    SpringFestival,
    Celebration,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grid {
    /// Lines on bare paper.
    Ruled,
    /// Heavy lines, with the largest figures that fit.
    Large,
    /// Thin lines, and nothing filled in.
    Light,
    /// White squares on a tinted panel.
    Tiled,
}

pub(super) struct Style {
    pub(super) grid: Grid,
    /// Of the border and the title's band.
    pub(super) colour: Colour,
    pub(super) panel: Colour,
    /// The columns take these in turn.
    columns: Vec<Colour>,
    /// The first reads on white too.
    pub(super) motifs: Vec<Motif>,
}

/// Filled shapes, from the back to the front, in a square of 100 by 100.
pub(super) type Motif = Vec<(Colour, BezPath)>;

/// A theme's file has a group for each motif, and in that only filled paths.
fn motifs_in(svg: &str) -> Vec<Motif> {
    let shape = |path: &str| {
        let [colour, _, outline, ..] = Vec::from_iter(path.split('"'))[..] else { return None };
        Some((colour.parse().ok()?, BezPath::from_svg(outline).ok()?))
    };
    let motif = |group: &str| group.split("<path fill=\"").skip(1).map(shape).collect();
    svg.split("<g ").skip(1).map(motif).collect::<Option<_>>().expect("the themes are built in")
}

impl Theme {
    pub(crate) const ALL: [(&str, Self); 9] = [
        ("plain", Self::Plain),
        ("classic", Self::Classic),
        ("large-print", Self::LargePrint),
        ("ink-saver", Self::InkSaver),
        ("children", Self::Children),
        ("halloween", Self::Halloween),
        ("winter", Self::Winter),
        ("spring-festival", Self::SpringFestival),
        ("celebration", Self::Celebration),
    ];

    pub(crate) fn title(self) -> Message {
        message!("design-theme", theme = Self::ALL[self as usize].0)
    }

    /// The user's `own` colour takes the place of all the theme's, but for its pictures.
    pub(super) fn style(self, own: Option<Colour>) -> Style {
        let bare = |grid| (grid, 0, 0xffffff, &[0][..], "");
        let (grid, colour, panel, columns, art) = match self {
            Self::Plain => bare(Grid::Ruled),
            Self::LargePrint => bare(Grid::Large),
            Self::InkSaver => bare(Grid::Light),
            Self::Classic => {
                (Grid::Tiled, 0x1d2f6f, 0xe4e9f7, &[0x1f5fe0, 0xd01f4b, 0x7b3fe0, 0x0c7f49, 0xc95a00][..], "")
            }
            Self::Children => {
                let columns = &[0xff9db8, 0xffc15e, 0x8fe0a8, 0x8cc8ff, 0xcdaaff][..];
                (Grid::Tiled, 0x8ed4ff, 0xfff6cf, columns, include_str!("../../themes/children.svg"))
            }
            Self::Halloween => (
                Grid::Tiled,
                0x2b1747,
                0xffd9ad,
                &[0xff8c1f, 0x6b3bb8][..],
                include_str!("../../themes/halloween.svg"),
            ),
            Self::Winter => (
                Grid::Tiled,
                0x17467f,
                0xdcefff,
                &[0x2270b8, 0xc42d44][..],
                include_str!("../../themes/winter.svg"),
            ),
            Self::SpringFestival => (
                Grid::Tiled,
                0xb3121b,
                0xffeab8,
                &[0xd6231f][..],
                include_str!("../../themes/spring-festival.svg"),
            ),
            Self::Celebration => {
                let columns = &[0xd92e6c, 0xffc22e, 0x0b8a7a, 0x1f74d6, 0x8446e0][..];
                (Grid::Tiled, 0x3b1c8c, 0xf4e9ff, columns, include_str!("../../themes/celebration.svg"))
            }
        };
        Style {
            grid,
            colour: own.unwrap_or(rgb(colour)),
            panel: own.map_or(rgb(panel), |own| own.thinned(0.15)),
            columns: own.map_or_else(|| columns.iter().copied().map(rgb).collect(), |own| vec![own]),
            motifs: motifs_in(art),
        }
    }
}

impl Style {
    pub(super) fn column(&self, column: usize) -> Colour {
        self.columns[column % self.columns.len()]
    }

    pub(super) fn line(&self) -> Colour {
        if self.grid == Grid::Light && self.colour == BLACK { rgb(0x555555) } else { self.colour.deepened() }
    }
}

#[test]
fn every_theme_has_its_art_and_reads_in_black_and_white() {
    for (place, (name, theme)) in Theme::ALL.into_iter().enumerate() {
        assert_eq!((theme as usize, serde_json::json!(theme)), (place, name.into()));
        for own in [None, Some(rgb(0xffff00)), Some(rgb(0x808080)), Some(rgb(0xffffff)), Some(BLACK)] {
            let style = theme.style(own);
            assert!(style.motifs.iter().all(|motif| !motif.is_empty()), "{name}");
            assert!(style.panel.grey() > 210.0 && style.line().grey() <= 120.0, "{name}");
            let mut grounds = style.columns.iter().chain([&style.colour]);
            assert!(grounds.all(|ground| (ground.grey() - ground.ink().grey()).abs() >= 120.0), "{name}");
        }
    }
}
