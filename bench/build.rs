//! Writes slidy's tables, so that its drivers can embed them as ours are embedded.

use slidy::solver::small::pdb::{Pdb3x3Mtm, Pdb3x3Stm};
use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("slidy.bin"), Pdb3x3Stm::default())?;
    fs::write(Path::new(&out).join("slidy-multi.bin"), Pdb3x3Mtm::default())
}
