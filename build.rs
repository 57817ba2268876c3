//! The pages are built in by folder, so a file that is added there must start a build too.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
