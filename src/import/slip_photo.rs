//! What goes with the text that was recognised in a photo, from the reader to a page and back.

use serde::{Deserialize, Serialize};

use super::reading::UnsureRow;

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SlipPhoto {
    pub(crate) unsure_rows: Vec<UnsureRow>,
    /// For each line of the text, its left, top, width and height in the picture.
    pub(crate) strips: Vec<[u32; 4]>,
    /// JPEG files in base64. The shared one has no barcode and no serial.
    pub(crate) whole: String,
    pub(crate) shared: String,
}

#[cfg(feature = "app")]
impl SlipPhoto {
    pub(crate) fn attached_to(&self, text: crate::Source) -> Result<crate::Source, crate::Message> {
        use base64::prelude::{BASE64_STANDARD, Engine};

        use crate::pool::{Photo, PhotoFiles};
        let [whole, shared] =
            [&self.whole, &self.shared].map(|own| BASE64_STANDARD.decode(own).unwrap_or_default());
        let photo = Some(Photo::new(PhotoFiles { whole, shared })?);
        Ok(crate::Source { photo, ..text.recognised(self.unsure_rows.clone()) })
    }
}
