//! `samok serve`: listen, say where, and stop on a signal.

mod address;

use std::io::{self, ErrorKind};
use std::net::SocketAddr;

use samok_server::Server;
use samok_text::Language;
use tokio::net::TcpListener;

use crate::failure::Failure;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
}

pub(crate) fn run(options: &Options, language: Language) -> Result<(), Failure> {
    let requested = address::parse(&options.listen).ok_or_else(|| {
        Failure::WrongCall(
            language
                .format("cli-serve-bad-address", &[("address", options.listen.as_str().into())]),
        )
    })?;
    let serve = async {
        // Before the greeting, so that a signal right after it is already ours.
        let stop = stop_signal()?;
        let listener = TcpListener::bind(requested).await?;
        // The site is worth serving even if nobody reads our output.
        let _ = terminal::print(&greeting(listener.local_addr()?, language), language);
        Server::new().run(listener, stop).await
    };
    tokio::runtime::Runtime::new()
        .and_then(|runtime| runtime.block_on(serve))
        .map_err(|error| Failure::Runtime(describe(&error, requested, language)))
}

fn greeting(bound: SocketAddr, language: Language) -> String {
    let url = |address: SocketAddr| ("url", format!("http://{address}/").into());
    let mut lines = vec![language.format("cli-serve-ready", &[url(address::local(bound))])];
    if bound.ip().is_loopback() {
        lines.push(language.format("cli-serve-loopback", &[("port", bound.port().into())]));
    } else {
        let on_network = address::on_network(bound);
        if on_network.is_empty() {
            lines.push(language.text("cli-serve-no-network"));
        }
        lines.extend(on_network.into_iter().map(|(interface, address)| {
            language.format("cli-serve-network", &[url(address), ("interface", interface.into())])
        }));
    }
    lines.push(language.text("cli-serve-stop"));
    lines.join("\n")
}

fn describe(error: &io::Error, requested: SocketAddr, language: Language) -> String {
    let id = match error.kind() {
        ErrorKind::AddrInUse => "cli-serve-port-taken",
        ErrorKind::AddrNotAvailable => "cli-serve-foreign-address",
        ErrorKind::PermissionDenied => "cli-serve-port-forbidden",
        _ => "cli-serve-failed",
    };
    let other = SocketAddr::new(requested.ip(), requested.port().wrapping_add(1).max(1024));
    let arguments = [
        ("address", requested.to_string().into()),
        ("port", requested.port().into()),
        ("other", other.to_string().into()),
        ("cause", error.to_string().into()),
    ];
    language.format(id, &arguments)
}

fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::windows::{ctrl_c, ctrl_close};
        (ctrl_c()?, ctrl_close()?)
    };
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
