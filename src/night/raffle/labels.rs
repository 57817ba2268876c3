//! Details at the end of a line: `Ann Lee | Staff no: 1023`, or of a prize, `Mug x20 | Department: Sales`.

const BARS: [char; 2] = ['|', '｜'];
const COLONS: [char; 2] = [':', '：'];

/// A heading and its value.
pub(crate) type Label<'t> = (&'t str, &'t str);

fn label(text: &str) -> Option<Label<'_>> {
    let (heading, value) = text.split_once(COLONS)?;
    Some((heading.trim(), value.trim())).filter(|(heading, _)| !heading.is_empty())
}

/// The line without its labels, and those.
pub(crate) fn split(line: &str) -> (&str, Vec<Label<'_>>) {
    let (mut rest, mut labels) = (line, Vec::new());
    while let Some((before, last)) = rest.rsplit_once(BARS)
        && let Some(label) = label(last)
    {
        labels.push(label);
        rest = before.trim_end();
    }
    labels.reverse();
    (rest, labels)
}

/// What follows a line's text. It is empty without labels.
pub(crate) fn written<'t>(labels: impl IntoIterator<Item = Label<'t>>) -> String {
    let one = |(heading, value): Label<'_>| format!(" | {}: {}", as_heading(heading), as_value(value));
    labels.into_iter().filter(|(_, value)| !value.is_empty()).map(one).collect()
}

/// Text in a form that is read back as it is written.
pub(crate) fn as_value(text: &str) -> String {
    Vec::from_iter(text.replace(BARS, "¦").split_whitespace()).join(" ")
}

pub(crate) fn as_heading(text: &str) -> String {
    as_value(&text.replace(COLONS, " "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_read_back_as_they_are_written() {
        let line = format!("Ann, 3{}", written([("Staff no:", "1023"), ("Note", "a | b: c"), ("Desk", "")]));
        assert_eq!(split(&line), ("Ann, 3", vec![("Staff no", "1023"), ("Note", "a ¦ b: c")]));
        assert_eq!(split("保温杯 20名｜部门：销售"), ("保温杯 20名", vec![("部门", "销售")]));
    }

    #[test]
    fn a_bar_without_a_heading_is_a_part_of_the_text() {
        for line in ["Red | white", "| Ann | 3 |", "Dinner: two | one night"] {
            assert_eq!(split(line), (line, vec![]));
        }
    }
}
