//! A running command that can never block us, and that leaves nothing running behind it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

/// A longer line is cut after this many bytes.
pub(super) const LINE_LIMIT: usize = 65_536;
/// How long to wait for the rest of a dead program's standard error.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// The one child at a time, where the thread that hears signals can reach it.
static CHILD: Mutex<Option<Child>> = Mutex::new(None);

pub(super) struct Process {
    input: Option<Sender<String>>,
    output: Receiver<String>,
    last_error_line: Receiver<String>,
}

impl Process {
    pub(super) fn start(command: &str) -> io::Result<Self> {
        let mut shell = shell(command);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Python would hold its answers back, since its output is no terminal.
        shell.env("PYTHONUNBUFFERED", "1");
        let (input, questions) = mpsc::channel::<String>();
        let (answers, output) = mpsc::sync_channel(1);
        let (last_words, last_error_line) = mpsc::channel();
        let process = Self { input: Some(input), output, last_error_line };

        let mut slot = running();
        let child = slot.insert(shell.spawn()?);
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        drop(slot);
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all are piped")
        };
        thread::Builder::new().spawn(move || {
            questions.iter().try_for_each(|line| stdin.write_all(format!("{line}\n").as_bytes()))
        })?;
        thread::Builder::new()
            .spawn(move || lines(stdout).try_for_each(|line| answers.send(line)))?;
        thread::Builder::new()
            .spawn(move || lines(stderr).last().map(|line| last_words.send(line)))?;
        Ok(process)
    }

    /// A program that has closed its input shows it by not answering.
    pub(super) fn send(&self, line: String) {
        let _ = self.input.as_ref().map(|input| input.send(line));
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    /// The next line of its output that is not blank.
    pub(super) fn next_line(&self, patience: Duration) -> Result<String, RecvTimeoutError> {
        self.output.recv_timeout(patience)
    }

    /// How it ended, and the last line of its standard error.
    pub(super) fn end(self) -> (io::Result<ExitStatus>, String) {
        // Closing its output may be only the first step of its exit.
        let last_words = self.last_words();
        (end(&mut running()).expect("it has been started"), last_words)
    }

    /// Ends it at once, and gives the last line of its standard error.
    pub(super) fn stop(self) -> String {
        end(&mut running());
        self.last_words()
    }

    fn last_words(&self) -> String {
        self.last_error_line.recv_timeout(LAST_WORDS).unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        end(&mut running());
    }
}

fn running() -> MutexGuard<'static, Option<Child>> {
    CHILD.lock().expect("no thread panics while it holds the lock")
}

fn end(slot: &mut Option<Child>) -> Option<io::Result<ExitStatus>> {
    let mut child = slot.take()?;
    kill_with_descendants(&mut child);
    Some(child.wait())
}

fn lines(stream: impl Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(stream);
    let next = move || {
        let mut line = Vec::new();
        reader.by_ref().take(LINE_LIMIT as u64).read_until(b'\n', &mut line).ok()?;
        (!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned())
    };
    std::iter::from_fn(next).filter(|line| !line.trim().is_empty())
}

#[cfg(unix)]
fn shell(command: &str) -> Command {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("sh");
    // In a group of its own, all that it starts can be ended with it.
    shell.args(["-c", command]).process_group(0);
    shell
}

#[cfg(unix)]
fn kill_with_descendants(child: &mut Child) {
    use rustix::process::{Pid, Signal, kill_process_group};

    // It fails only if all of them have ended.
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

/// Ctrl-C does not reach another process group, so we end the child before we die of it.
#[cfg(unix)]
pub(super) fn end_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGQUIT, SIGTERM};

    // Listening for SIGHUP would undo `nohup`.
    crate::signals::before_dying(&[SIGINT, SIGQUIT, SIGTERM], || {
        let mut slot = running();
        end(&mut slot);
        // The lock is kept, so that no new child starts.
        std::mem::forget(slot);
    })
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/S /C \"{command}\""));
    shell
}

#[cfg(windows)]
fn kill_with_descendants(child: &mut Child) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &child.id().to_string()]).output();
    let _ = child.kill();
}

/// Here Ctrl-C reaches every program of the console.
#[cfg(windows)]
pub(super) fn end_on_signals() -> io::Result<()> {
    Ok(())
}
