//! `samok completions` and `samok manual`: the arguments, described for a shell and for `man`.

use std::path::PathBuf;
use std::{fs, iter};

use clap_complete::Shell;
use clap_mangen::Man;
use samok_text::Language;

use crate::failure::Failure;
use crate::{arguments, terminal, usage};

#[derive(clap::Args)]
pub(crate) struct Completions {
    #[arg(value_name = "SHELL", ignore_case = true)]
    shell: Shell,
}

#[derive(clap::Args)]
pub(crate) struct Manual {
    #[arg(value_name = "DIR")]
    manual_folder: PathBuf,
}

pub(crate) fn completions(options: &Completions, language: Language) -> Result<(), Failure> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    let mut definition = arguments::definition(language);
    clap_complete::generate(options.shell, &mut definition, "samok", &mut script);
    terminal::print(String::from_utf8_lossy(&script).trim_end(), language)
}

pub(crate) fn manual(options: &Manual, language: Language) -> Result<(), Failure> {
    let folder = &options.manual_folder;
    let definition = arguments::definition(language).disable_help_subcommand(true);
    let samok =
        usage::framed(definition, language).long_about(language.text("cli-manual-description"));
    let written = fs::create_dir_all(folder).and_then(|()| {
        iter::once(&samok).chain(samok.get_subcommands()).try_for_each(|command| {
            let page =
                Man::new(command.clone()).source(concat!("samok ", env!("CARGO_PKG_VERSION")));
            page.generate_to(folder).map(drop)
        })
    });
    written.map_err(|error| {
        let (path, cause) = (folder.display().to_string(), error.to_string());
        let arguments = [("path", path.into()), ("cause", cause.into())];
        Failure::Runtime(language.format("cli-manual-failed", &arguments))
    })
}
