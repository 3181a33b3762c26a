//! The command line, which plays one side or starts a process for each.

pub mod link;
mod player;
pub mod script;
mod session;

use std::error::Error;
use std::path::PathBuf;
use std::process::{self, Stdio};

use clap::{Parser, value_parser};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Plays the arena with rollbacks, as two processes on 127.0.0.1.
///
/// Without --player it starts itself twice, once for each side.
#[derive(Parser)]
#[command(name = "netplay")]
pub struct Command {
    /// Play only this side: 0 is red and 1 is blue
    #[arg(long, value_name = "0|1", value_parser = value_parser!(u8).range(0..=1))]
    #[arg(requires_all = ["port", "peer_port"])]
    player: Option<u8>,
    /// The UDP port to listen on
    #[arg(long, value_name = "P", requires = "player", value_parser = value_parser!(u16).range(1..))]
    port: Option<u16>,
    /// The other player's port
    #[arg(long, value_name = "Q", requires = "player", value_parser = value_parser!(u16).range(1..))]
    peer_port: Option<u16>,
    /// How many frames to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000_000))]
    frames: u32,
    /// Write this player's trace
    #[arg(long, value_name = "FILE", requires = "player")]
    record: Option<PathBuf>,
    /// Cause a desync, by flipping one bit of one unit at this frame
    #[arg(long, value_name = "FRAME", requires = "player", value_parser = value_parser!(u64).range(1..))]
    flip_bit_at: Option<u64>,
    /// Give up after waiting this long for the other player
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
}

impl Command {
    pub fn run(&self) -> Outcome<()> {
        match (self.player, self.port, self.peer_port) {
            (Some(player), Some(port), Some(peer_port)) => {
                session::play(self, player.into(), link::Link::open(port, peer_port)?)
            }
            _ => self.start_both_players(),
        }
    }

    fn start_both_players(&self) -> Outcome<()> {
        let ports = link::free_ports()?;
        let start = |player: usize| {
            process::Command::new(std::env::current_exe()?)
                .arg(format!("--player={player}"))
                .arg(format!("--port={}", ports[player]))
                .arg(format!("--peer-port={}", ports[1 - player]))
                .arg(format!("--frames={}", self.frames))
                .arg(format!("--timeout={}", self.timeout))
                .stdout(Stdio::piped())
                .spawn()
        };
        let mut all_succeeded = true;
        for child in [start(0)?, start(1)?] {
            let output = child.wait_with_output()?;
            print!("{}", String::from_utf8_lossy(&output.stdout));
            all_succeeded &= output.status.success();
        }
        if !all_succeeded {
            return Err("a player failed".into());
        }
        Ok(())
    }
}
