//! Printing that is safe for a terminal and survives a closed pipe.

use std::fmt::{self, Display, Write as _};
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::process::ExitCode;

/// Something that stops the program from giving an answer.
pub struct Trouble(pub String);

impl Trouble {
    pub fn report(self) -> ExitCode {
        for line in self.0.lines() {
            // If this fails there is nowhere left to say so.
            let _ = writeln!(io::stderr(), "fixgeo: {line}");
        }
        ExitCode::from(2)
    }
}

/// Standard output, which falls silent at its first error and keeps that for [`Output::finish`].
pub struct Output {
    stdout: BufWriter<Stdout>,
    status: io::Result<()>,
}

impl Output {
    pub fn new() -> Self {
        Self { stdout: BufWriter::new(io::stdout()), status: Ok(()) }
    }

    pub fn line(&mut self, text: impl Display) {
        if self.is_open() {
            self.status = writeln!(self.stdout, "{text}");
        }
    }

    pub fn is_open(&self) -> bool {
        self.status.is_ok()
    }

    /// A reader such as `head` may leave early, which is no trouble and changes no exit code.
    pub fn finish(mut self) -> Result<(), Trouble> {
        match self.status.and_then(|()| self.stdout.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Trouble(format!("cannot write the output: {error}")))
            }
            _ => Ok(()),
        }
    }
}

/// Returns `text` with its control characters spelled out, and a path's backslashes left alone.
pub fn escaped(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|c| match c {
            c if c.is_control() => write!(f, "{}", c.escape_debug()),
            c => f.write_char(c),
        })
    })
}
