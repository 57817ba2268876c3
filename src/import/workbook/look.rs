//! What a cell's style shows that its value doesn't.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Struck,
    /// A number is rounded to a whole one.
    Rounded,
    /// The same, with a separator between its thousands.
    Grouped,
    /// A number is shown as a price, a percentage, a fraction or the like.
    Formatted,
}

impl Look {
    /// That of an Excel style. `own_code` is the format's code, if the workbook defines it.
    pub(super) fn of_style(is_struck: bool, format: u32, own_code: Option<&str>) -> Option<Self> {
        let code = own_code.map(|code| code.trim_end_matches(['_', ' ', ')']).to_ascii_lowercase());
        match (format, code.as_deref()) {
            _ if is_struck => Some(Self::Struck),
            (0 | 49, None) | (_, Some("general" | "@")) => None,
            (1, None) | (_, Some("0")) => Some(Self::Rounded),
            (3, None) | (_, Some("#,##0")) => Some(Self::Grouped),
            _ => Some(Self::Formatted),
        }
    }

    /// A format matters only to numbers, and only where a cell is wanted just as it is shown.
    pub(super) fn matters(self, is_number: bool, is_verbatim: bool) -> bool {
        self == Self::Struck || (is_number && is_verbatim)
    }

    /// Whether a number with this look is shown otherwise than as `text`.
    pub(super) fn disguises(self, text: &str) -> bool {
        text.parse::<f64>().is_ok_and(|number| {
            self == Self::Formatted || text.contains('.') || (self == Self::Grouped && number.abs() >= 1000.0)
        })
    }
}
