//! `fixgeo fingerprint`.

use std::process::ExitCode;

use fixgeo::{FINGERPRINT_VERSION, SimdLevel, expected_fingerprint, fingerprint};

use crate::output::{Output, Trouble};

pub fn run(version: u32, out: &mut Output) -> Result<ExitCode, Trouble> {
    let Some((computed, expected)) = fingerprint(version).zip(expected_fingerprint(version)) else {
        return Err(Trouble(format!(
            "this release has no fingerprint version {version}: its latest is {FINGERPRINT_VERSION}"
        )));
    };
    out.line(format_args!("fingerprint  {computed}"));
    out.line(format_args!("version      {version}"));
    out.line(format_args!("simd         {}", SimdLevel::best().name()));
    if computed == expected {
        return Ok(ExitCode::SUCCESS);
    }
    out.line(format_args!("It should be {expected}. This build will desync against others."));
    Ok(ExitCode::FAILURE)
}
