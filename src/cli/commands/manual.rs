//! `drawhall completions` and `drawhall man`

use std::io::Write;

use clap::CommandFactory;

use super::Cli;
use crate::cli::failure::Outcome;

/// Print a script that completes commands and flags in your shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  drawhall completions bash > ~/.local/share/bash-completion/completions/drawhall"
)]
pub(super) struct Completions {
    /// The shell
    #[arg(value_enum, ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub(super) fn run(self) -> Outcome {
        // Into memory first, since the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "drawhall", &mut script);
        Ok(std::io::stdout().write_all(&script)?)
    }
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "Example:\n  drawhall man > drawhall.1 && man ./drawhall.1")]
pub(super) struct Man {}

impl Man {
    /// One page, with a section for each command.
    pub(super) fn run(self) -> Outcome {
        let (out, mut command) = (&mut std::io::stdout(), Cli::command().disable_help_subcommand(true));
        command.build();
        let page = clap_mangen::Man::new(command.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_description_section(out)?;
        page.render_options_section(out)?;
        for each in command.get_subcommands_mut() {
            writeln!(out, ".SH \"DRAWHALL {}\"\n.nf", each.get_name().to_uppercase())?;
            for line in each.clone().term_width(72).render_help().to_string().lines() {
                writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
            }
            writeln!(out, ".fi")?;
        }
        Ok(writeln!(
            out,
            ".SH \"EXIT STATUS\"\n0 for an answer; 1 for a no from claim or verify; 2 for bad usage or input."
        )?)
    }
}
