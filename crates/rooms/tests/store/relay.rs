//! A TCP relay in front of the test's PostgreSQL, to stand for a bad network.

use std::net::SocketAddr;

use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
    sync::watch,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Network {
    Up,
    /// Closes every connection.
    Down,
    /// Silences every connection for ever, and closes none.
    Silent,
}

pub(crate) struct Relay {
    pub(crate) url: String,
    network: watch::Sender<Network>,
}

impl Relay {
    pub(crate) async fn before(database_url: &str) -> Self {
        let mut url = url::Url::parse(database_url).unwrap();
        let target = url.socket_addrs(|| Some(5432)).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let (network, state) = watch::channel(Network::Up);
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(carry(client, target.clone(), state.clone()));
            }
        });
        Self { url: url.into(), network }
    }

    pub(crate) fn set(&self, network: Network) {
        self.network.send_replace(network);
    }
}

async fn carry(
    mut client: TcpStream,
    target: Vec<SocketAddr>,
    mut state: watch::Receiver<Network>,
) {
    let copying = async {
        let mut server = TcpStream::connect(&target[..]).await?;
        copy_bidirectional(&mut client, &mut server).await
    };
    let silent = tokio::select! {
        biased;
        now = state.wait_for(|now| *now != Network::Up) => now.is_ok_and(|now| *now == Network::Silent),
        _ = copying => false,
    };
    if silent {
        std::future::pending::<()>().await;
    }
}
