//! The server's log, on standard error.

use std::io;

use tracing_subscriber::Layer;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    #[arg(long, env = "SAMOK_LOG_FORMAT", value_name = "FORMAT", ignore_case = true)]
    #[arg(default_value = "text")]
    log_format: Format,
    #[arg(long, env = "SAMOK_LOG_LEVEL", value_name = "LEVEL", ignore_case = true)]
    #[arg(default_value = "warn")]
    log_level: Level,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    Off,
    Warn,
    Info,
    Debug,
}

impl Options {
    pub(super) fn start(&self) {
        let level = match self.log_level {
            Level::Off => LevelFilter::OFF,
            Level::Warn => LevelFilter::WARN,
            Level::Info => LevelFilter::INFO,
            Level::Debug => LevelFilter::DEBUG,
        };
        let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr);
        // Reporting a failed write to a closed standard error would panic.
        let lines = lines.log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        // Only our own crates: the libraries' lines may quote messages and database settings.
        let ours = Targets::new().with_target("samok", level);
        tracing_subscriber::registry().with(lines.with_filter(ours)).init();
    }
}
