//! The network between a store and PostgreSQL, which a test can break.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;

use url::Url;

use crate::Database;

/// A TCP relay on loopback, in front of one database.
pub struct Relay {
    /// The database, by way of the relay.
    pub url: String,
    address: SocketAddr,
    network: Arc<Mutex<Network>>,
}

#[derive(Default)]
struct Network {
    condition: Condition,
    links: Vec<Arc<Link>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Condition {
    #[default]
    Sound,
    Cut,
    Silent,
    Gone,
}

struct Link {
    ends: [TcpStream; 2],
    silent: AtomicBool,
}

impl Relay {
    /// A relay that works, until it is told otherwise.
    pub fn before(database: &Database) -> Self {
        let mut url = Url::parse(&database.url).unwrap();
        let target = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = listener.local_addr().unwrap();
        url.set_ip_host(address.ip()).and(url.set_port(Some(address.port()))).unwrap();

        let network = Arc::<Mutex<Network>>::default();
        let relay = Self { url: url.into(), address, network: network.clone() };
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let mut network = network.lock().unwrap();
                match network.condition {
                    Condition::Gone => return,
                    Condition::Cut => {}
                    Condition::Sound | Condition::Silent => {
                        let ends = [near, TcpStream::connect(&target).unwrap()];
                        let link = Link::carry(ends, network.condition == Condition::Silent);
                        network.links.push(link);
                    }
                }
            }
        });
        relay
    }

    /// Closes every connection, and each new one at once.
    pub fn cut(&self) {
        let mut network = self.network.lock().unwrap();
        network.condition = Condition::Cut;
        network.links.drain(..).for_each(|link| link.close());
    }

    /// Every connection, and each new one, stays open but never carries anything again.
    pub fn silence(&self) {
        let mut network = self.network.lock().unwrap();
        network.condition = Condition::Silent;
        network.links.iter().for_each(|link| link.silent.store(true, SeqCst));
    }

    /// New connections work again.
    pub fn mend(&self) {
        self.network.lock().unwrap().condition = Condition::Sound;
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.cut();
        let mut network = self.network.lock().unwrap();
        network.condition = Condition::Gone;
        // Wakes the thread that accepts.
        let _ = TcpStream::connect(self.address);
    }
}

impl Link {
    fn carry(ends: [TcpStream; 2], silent: bool) -> Arc<Self> {
        let link = Arc::new(Self { ends, silent: silent.into() });
        for from in 0..2 {
            let link = link.clone();
            link.ends[from].set_nodelay(true).unwrap();
            thread::spawn(move || {
                let (mut from, mut to) = (&link.ends[from], &link.ends[1 - from]);
                let mut bytes = [0; 8192];
                while let Ok(count @ 1..) = from.read(&mut bytes) {
                    if !link.silent.load(SeqCst) && to.write_all(&bytes[..count]).is_err() {
                        break;
                    }
                }
                if !link.silent.load(SeqCst) {
                    link.close();
                }
            });
        }
        link
    }

    fn close(&self) {
        for end in &self.ends {
            let _ = end.shutdown(Shutdown::Both);
        }
    }
}
