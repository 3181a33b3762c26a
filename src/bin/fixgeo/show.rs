//! `fixgeo show`.

use std::path::Path;
use std::process::ExitCode;

use indicatif::ProgressBar;

use crate::output::{Output, Trouble};
use crate::source::{self, Source};

pub fn summary(path: &Path, out: &mut Output) -> Result<ExitCode, Trouble> {
    let mut trace = Source::open(path, &source::progress(&[path]))?;
    let (mut kept, mut span, mut last) = (0u64, None, None);
    for tick in &mut trace {
        if tick.state().is_some() {
            kept += 1;
            source::extend(&mut span, tick.number());
        }
        last = Some(tick.checksum());
    }
    header(&trace, out);
    out.line(format_args!("holds            {}", trace.ticks()));
    out.line(format_args!("states kept      {kept}, in {}", source::describe(span)));
    if let Some(checksum) = last {
        out.line(format_args!("last checksum    {checksum}"));
    }
    verdict(&trace)
}

pub fn every_tick(path: &Path, out: &mut Output) -> Result<ExitCode, Trouble> {
    // The list shows the progress, and a bar would break its lines.
    let mut trace = Source::open(path, &ProgressBar::hidden())?;
    header(&trace, out);
    out.line("\n    tick  checksum          state  inputs");
    while out.is_open()
        && let Some(tick) = trace.next()
    {
        let (number, checksum) = (tick.number(), tick.checksum());
        let kept = tick.state().map_or("-", |_| "kept");
        let start = format_args!("{number:>8}  {checksum}  {kept:<5}");
        match tick.inputs() {
            Some(inputs) => out.line(format_args!("{start}  {inputs}")),
            None => out.line(format_args!("{start}  (start)")),
        }
    }
    verdict(&trace)
}

pub fn one_tick(path: &Path, number: u64, out: &mut Output) -> Result<ExitCode, Trouble> {
    let progress = source::progress(&[path]);
    let mut trace = Source::open(path, &progress)?;
    let Some(tick) = trace.find(|tick| tick.number() == number) else {
        let (name, ticks) = (&trace.name, trace.ticks());
        let absent = format!("{name}: no tick {number}, only {ticks}");
        return Err(Trouble(trace.fault().unwrap_or(absent)));
    };
    progress.finish_and_clear();
    out.line(format_args!("tick {number}, checksum {}", tick.checksum()));
    if let Some(inputs) = tick.inputs() {
        out.line(format_args!("\ninputs\n{inputs:#}"));
    }
    match tick.state() {
        Some(state) => out.line(format_args!("\nstate\n{state:#}")),
        None => out.line("\nthe state was not kept at this tick"),
    }
    Ok(ExitCode::SUCCESS)
}

fn header(trace: &Source, out: &mut Output) {
    let reader = &trace.reader;
    out.line(format_args!("format version   {}", reader.format_version()));
    out.line(format_args!("label            {:?}", reader.label()));
    out.line(format_args!("number type      {}", reader.number_type()));
    out.line(format_args!("rollback window  {}", reader.rollback_window()));
}

fn verdict(trace: &Source) -> Result<ExitCode, Trouble> {
    trace.fault().map_or(Ok(ExitCode::SUCCESS), |fault| Err(Trouble(fault)))
}
