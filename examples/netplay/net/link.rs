//! A UDP socket for `ggrs` that stays on 127.0.0.1. Its own listens on every interface.

use std::cell::Cell;
use std::io;
use std::net::{Ipv4Addr, UdpSocket};
use std::rc::Rc;

use fixgeo::Checksum;
use ggrs::{Message, NonBlockingSocket};
use serde::{Deserialize, Serialize};

/// How a player's game ended.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub frames: u32,
    pub checksum: Checksum,
}

#[derive(Serialize, Deserialize)]
enum Packet {
    Session(Message),
    Finished(Ending),
}

/// The way to the other player. Clones share one socket.
#[derive(Clone)]
pub struct Link {
    socket: Rc<UdpSocket>,
    peer_ending: Rc<Cell<Option<Ending>>>,
}

impl Link {
    pub fn open(port: u16, peer_port: u16) -> Result<Self, String> {
        if port == peer_port {
            return Err("--port and --peer-port must differ".into());
        }
        let connect = || -> io::Result<UdpSocket> {
            let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, port))?;
            socket.connect((Ipv4Addr::LOCALHOST, peer_port))?;
            socket.set_nonblocking(true)?;
            Ok(socket)
        };
        let socket = connect().map_err(|error| format!("cannot use port {port}: {error}"))?;
        Ok(Self { socket: Rc::new(socket), peer_ending: Rc::default() })
    }

    pub fn announce(&self, ending: Ending) {
        self.send(&Packet::Finished(ending));
    }

    /// Returns what the other player has announced, as of the session's last poll.
    pub fn peer_ending(&self) -> Option<Ending> {
        self.peer_ending.get()
    }

    fn send(&self, packet: &Packet) {
        let bytes = postcard::to_allocvec(packet).expect("a packet is plain data");
        // This fails while the other player is not yet listening. It is then one more lost packet.
        let _ = self.socket.send(&bytes);
    }
}

/// There is one peer, so its address is `()`.
impl NonBlockingSocket<()> for Link {
    fn send_to(&mut self, message: &Message, (): &()) {
        self.send(&Packet::Session(message.clone()));
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        let mut messages = Vec::new();
        let mut buffer = [0; 4096];
        while let Ok(length) = self.socket.recv(&mut buffer) {
            match postcard::from_bytes(&buffer[..length]) {
                Ok(Packet::Session(message)) => messages.push(((), message)),
                Ok(Packet::Finished(ending)) => self.peer_ending.set(Some(ending)),
                Err(_) => {}
            }
        }
        messages
    }
}

/// Returns two ports that nothing is using.
pub fn free_ports() -> io::Result<[u16; 2]> {
    let bind = || UdpSocket::bind((Ipv4Addr::LOCALHOST, 0));
    let (first, second) = (bind()?, bind()?);
    Ok([first.local_addr()?.port(), second.local_addr()?.port()])
}
