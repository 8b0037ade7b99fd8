//! `samok match`: measuring a program that plays.

mod agent;
mod process;

use std::ops::RangeInclusive;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use samok_arena::{Limits, Record, Report, Schedule, Style};
use samok_bots::Level;
use samok_solver::{Book, Config, Solver};
use samok_text::Language;

use crate::engine::number;
use crate::export::address::{SiteUrl, site_url};
use crate::failure::Failure;
use crate::{computer, terminal};
use agent::Agent;

const TIMEOUT_SECONDS: RangeInclusive<f64> = 0.01..=86_400.0;
const STARTUP_SECONDS: RangeInclusive<f64> = 0.0..=86_400.0;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[arg(long, value_name = "COMMAND")]
    agent: String,
    #[arg(long = "level", value_name = "N", value_delimiter = ',', allow_negative_numbers = true)]
    match_levels: Vec<String>,
    #[arg(long, value_name = "G", allow_negative_numbers = true, default_value = "20")]
    games: String,
    #[arg(
        long = "positions",
        value_name = "P",
        allow_negative_numbers = true,
        default_value = "300"
    )]
    test_positions: String,
    #[arg(long = "seed", value_name = "S", allow_negative_numbers = true, default_value = "1")]
    match_seed: String,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, default_value = "10")]
    timeout: String,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, default_value = "30")]
    startup: String,
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080")]
    site: String,
    #[arg(long = "json")]
    match_json: bool,
}

pub(crate) fn run(options: &Options, language: Language) -> Result<(), Failure> {
    let schedule = options.schedule(language)?;
    let limits = options.limits(language)?;
    let SiteUrl { origin, path } = site_url(&options.site)
        .ok_or_else(|| Failure::WrongCall(language.text("cli-match-bad-site")))?;
    if options.agent.trim().is_empty() {
        return Err(Failure::WrongCall(language.text("cli-match-no-agent")));
    }
    // It has one thread, which leaves the other cores to the agent.
    let solver = Solver::new(Config::new().book(Book::embedded()))
        .map_err(|error| Failure::Runtime(error.to_string()))?;
    let style = Style { language, site: &(origin + &path), first_column: 1 };
    let mut agent = Agent::new(&options.agent, limits, style)?;

    let look = ProgressStyle::with_template("{bar:20} {pos}/{len}").expect("the template is valid");
    let bar = ProgressBar::new(schedule.tasks() as u64).with_style(look);
    let bar = bar.with_finish(ProgressFinish::AndClear);
    bar.tick();
    let on_task = move || {
        bar.inc(1);
        Ok(())
    };
    let record = samok_arena::play(&schedule, &solver, |game| agent.ask(game), on_task)?;
    // This comes first, since an extra line says why the answers lag.
    agent.dismiss(record.as_ref().is_ok_and(Record::is_in_step))?;
    let record = record.map_err(|cause| agent.failure(&cause))?;

    let report = Report::new(&record, style);
    if options.match_json {
        return terminal::print(&terminal::json(&report), language);
    }
    let lines: Vec<_> =
        report.lines(language).iter().map(|it| terminal::escape_hidden(it)).collect();
    terminal::print(&lines.join("\n"), language)
}

impl Options {
    fn limits(&self, language: Language) -> Result<Limits, Failure> {
        let time = |text, range, id| number(text, range, id, language).map(Duration::from_secs_f64);
        Ok(Limits {
            timeout: time(&self.timeout, TIMEOUT_SECONDS, "cli-bad-timeout")?,
            startup: time(&self.startup, STARTUP_SECONDS, "cli-bad-startup")?,
        })
    }

    fn schedule(&self, language: Language) -> Result<Schedule, Failure> {
        let named = self.match_levels.iter().map(|text| computer::level(text, language));
        let named = named.collect::<Result<Vec<_>, _>>()?;
        Ok(Schedule {
            levels: if named.is_empty() { Level::ALL.into() } else { named },
            games: number(&self.games, Schedule::GAMES, "cli-bad-games", language)?,
            positions: number(
                &self.test_positions,
                Schedule::POSITIONS,
                "cli-bad-positions",
                language,
            )?,
            seed: computer::seed(Some(&self.match_seed), language)?,
        })
    }
}
