//! A photo without the models. The browser tests read real ones.

use crate::harness::folder;

const CHECK: &str = "check ssq slip.jpg --draw 1,2,3,4,5,6+7";

#[test]
fn a_folder_of_models_must_have_the_very_files() {
    let folder = folder().with("slip.jpg", b"\xff\xd8\xff\xe0");
    folder.run(&format!("{CHECK} --models . --yes")).refuses(&["lacks the model PP-OCRv6_det_small.onnx"]);
    let folder = folder.with("PP-OCRv6_det_small.onnx", "other").with("PP-OCRv6_rec_small.onnx", "other");
    folder.run(&format!("{CHECK} --models . --yes")).refuses(&["isn't the model that drawhall knows"]);
}

/// Elsewhere, no variable moves the data folder.
#[cfg(target_os = "linux")]
#[test]
fn a_script_fetches_no_models_unless_it_agrees() {
    let folder = folder().with("slip.jpg", b"\xff\xd8\xff\xe0");
    let mut command = folder.command(CHECK);
    command.env("XDG_DATA_HOME", folder.path("data")).env("DRAWHALL_MODEL_HUB", "http://127.0.0.1:0");
    crate::harness::finish(&mut command, b"").refuses(&["31 MB from 127.0.0.1", "--yes", "--models"]);
    assert!(!folder.path("data").exists());
}
