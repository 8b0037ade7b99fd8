//! The words that the argument parser would say in English: headings, notes and errors.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};
use samok_text::Language;

use crate::failure::Failure;

/// Words the frame of every help page. Nothing can be added to the command afterwards.
pub(crate) fn framed(mut command: Command, language: Language) -> Command {
    // This adds `--help`, `--version` and the `help` command.
    command.build();
    frame(command, language)
}

fn frame(command: Command, language: Language) -> Command {
    let usage = language.text("cli-usage-heading");
    let command = match command.get_name() {
        "help" => command.about(language.text("cli-usage-help-command")),
        _ => command,
    };
    command
        .help_template(format!("{{about-with-newline}}\n{usage}: {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(language.text("cli-usage-commands"))
        .mut_args(|argument| annotated(argument, language))
        .mut_subcommands(|subcommand| frame(subcommand, language))
}

fn annotated(argument: Arg, language: Language) -> Arg {
    let mut help = match argument.get_id().as_str() {
        "help" => language.text("cli-usage-help-flag"),
        "version" => language.text("cli-usage-version-flag"),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    let defaults = argument.get_default_values().iter().map(|value| value.display().to_string());
    let choices = argument.get_possible_values().into_iter().map(|it| it.get_name().to_owned());
    let variable = argument.get_env().map(|name| name.display().to_string());
    let takes_value = argument.get_action().takes_values();
    let notes: [(_, Vec<_>); 3] = [
        ("cli-usage-choices", choices.filter(|_| takes_value).collect()),
        ("cli-usage-default", defaults.filter(|_| takes_value).collect()),
        ("cli-usage-variable", variable.into_iter().collect()),
    ];
    for (id, values) in notes.into_iter().filter(|(_, values)| !values.is_empty()) {
        help += &format!(" [{}: {}]", language.text(id), values.join(", "));
    }
    let heading =
        if argument.is_positional() { "cli-usage-arguments" } else { "cli-usage-options" };
    argument
        .help(help)
        .help_heading(language.text(heading))
        .hide_possible_values(true)
        .hide_default_value(true)
        .hide_env(true)
}

/// Why the arguments do not parse. A rare fault keeps the parser's own words.
pub(crate) fn refusal(error: clap::Error, language: Language) -> Failure {
    let context = |kind| error.get(kind).map(ContextValue::to_string).unwrap_or_default();
    let [flag, found, other, choices] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
        ContextKind::ValidValue,
    ]
    .map(context);
    let id = match error.kind() {
        ErrorKind::InvalidSubcommand => "cli-usage-unknown-command",
        ErrorKind::UnknownArgument => "cli-usage-unknown-argument",
        ErrorKind::MissingSubcommand => "cli-usage-no-command",
        ErrorKind::MissingRequiredArgument => "cli-usage-missing",
        ErrorKind::InvalidValue if found.is_empty() => "cli-usage-no-value",
        ErrorKind::InvalidValue if !choices.is_empty() => "cli-usage-bad-choice",
        ErrorKind::InvalidValue | ErrorKind::TooManyValues => "cli-usage-bad-value",
        ErrorKind::ArgumentConflict if flag == other => "cli-usage-repeated",
        ErrorKind::ArgumentConflict => "cli-usage-conflict",
        _ => return Failure::Usage(error),
    };
    let arguments = [
        ("command", context(ContextKind::InvalidSubcommand).into()),
        ("flag", flag.into()),
        ("found", found.into()),
        ("other", other.into()),
        ("choices", choices.into()),
    ];
    let meant = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(context).concat();
    let advice = match meant.as_str() {
        "" => language.text("cli-usage-see-help"),
        _ => language.format("cli-usage-meant", &[("meant", meant.into())]),
    };
    Failure::WrongCall(format!("{} {advice}", language.format(id, &arguments)))
}
