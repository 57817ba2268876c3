//! How a night's raffles look and sound. Night files hold this form.

use serde::{Deserialize, Serialize};

use super::media::MediaId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Look {
    #[default]
    Gala,
    Festival,
    Neon,
    Fair,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(test, feature = "app"), derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Show {
    look: Look,
    /// Nothing flies about, as on a screen that asks for reduced motion.
    calm: bool,
    /// Anybody who can reach the laptop is sent the names that tumble, and not just its own screens.
    pub(crate) names_everywhere: bool,
    pub(super) logo: Option<MediaId>,
    pub(super) background: Option<MediaId>,
    pub(super) music: Option<MediaId>,
}

/// Whatever is left out stays as it is.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShowChanges {
    look: Option<Look>,
    calm: Option<bool>,
    names_everywhere: Option<bool>,
}

impl Show {
    pub(super) fn change(&mut self, ShowChanges { look, calm, names_everywhere }: ShowChanges) {
        self.look = look.unwrap_or(self.look);
        self.calm = calm.unwrap_or(self.calm);
        self.names_everywhere = names_everywhere.unwrap_or(self.names_everywhere);
    }
}
