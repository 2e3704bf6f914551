//! Building, running and measuring other programs.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Once;
use std::time::Instant;

/// A path within the project.
pub fn get_project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// A path for a file that a run makes.
pub fn get_scratch_path(name: &str) -> PathBuf {
    get_project_path("bench/target/scratch").join(name)
}

/// Writes a scratch file, and syncs it so that the disk is idle during the timing.
pub fn write(name: &str, text: &str) -> PathBuf {
    let mut file = File::create(get_scratch_path(name)).expect("the scratch directory is writable");
    file.write_all(text.as_bytes())
        .and_then(|()| file.sync_all())
        .expect("the disk has free space");
    get_scratch_path(name)
}

/// Runs a tool in the project's directory, and returns its stdout.
pub fn run_tool(words: &[&dyn AsRef<OsStr>]) -> String {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).current_dir(get_project_path("")).stderr(Stdio::inherit());
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8_lossy(&output.stdout).trim_end().into()
}

/// Builds the programs of this crate, and returns their directory.
pub fn build(profile: &str) -> PathBuf {
    let options = ["--manifest-path=bench/Cargo.toml", "--target-dir=bench/target"];
    run_tool(&[&"cargo", &"build", &"-q", &"--profile", &profile, &options[0], &options[1]]);
    get_project_path("bench/target").join(profile)
}

/// A script of the project, which can import the project's wheel, numpy and DuckDB.
/// The wheel is built unless `EIGHT_WHEEL` holds the absolute path of one.
pub fn prepare_python(script: &str) -> Program {
    static INSTALL: Once = Once::new();
    let directory = get_scratch_path("python");
    INSTALL.call_once(|| {
        let wheel = match env::var_os("EIGHT_WHEEL") {
            Some(path) => PathBuf::from(path),
            None => get_project_path(&run_tool(&[&get_project_path("embed/build"), &"python"])),
        };
        let pip = Program::new("python3").with(["-m", "pip", "install", "--upgrade", "--target"]);
        pip.with([&directory, &wheel]).with(["numpy", "duckdb==2.0.1"]).run(Path::new("/dev/null"));
    });
    let path = format!("PYTHONPATH={}", directory.display());
    Program::new("env").with([path.as_str(), "python3"]).with([get_project_path(script)])
}

/// A program and its arguments.
#[derive(Clone, Debug)]
pub struct Program(Vec<OsString>);

impl Program {
    pub fn new(path: impl Into<OsString>) -> Program {
        Program(vec![path.into()])
    }

    pub fn with(&self, args: impl IntoIterator<Item: Into<OsString>>) -> Program {
        Program(self.0.iter().cloned().chain(args.into_iter().map(Into::into)).collect())
    }

    /// Runs with stdin and stdout redirected to files. Returns the elapsed seconds and the output.
    pub fn run(&self, input: &Path) -> (f64, String) {
        let (seconds, output) = self.run_binary(input);
        (seconds, String::from_utf8(output).expect("the program wrote text"))
    }

    /// Equivalent to `run`, for output that need not be UTF-8.
    pub fn run_binary(&self, input: &Path) -> (f64, Vec<u8>) {
        let [output, errors] = ["output", "errors"].map(get_scratch_path);
        let create = |path| File::create(path).expect("the scratch directory is writable");
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]).stdout(create(&output)).stderr(create(&errors));
        command.stdin(File::open(input).expect("the input was written"));

        let start = Instant::now();
        let status = command.status();
        let seconds = start.elapsed().as_secs_f64();

        let status = status.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        assert!(status.success(), "{command:?} failed: {}", read_and_remove_text(&errors));
        (seconds, read_and_remove(&output))
    }

    /// The peak resident memory, in MiB. It uses GNU time, since a child of this
    /// process would be charged with this process's memory.
    pub fn measure_peak_memory(&self, input: &Path) -> f64 {
        let report = get_scratch_path("memory");
        Program::new("time").with(["-f", "%M", "-o"]).with([&report]).with(&self.0).run(input);
        read_and_remove_text(&report).trim().parse::<f64>().expect("time prints KiB") / 1024.0
    }
}

/// Reads a file and removes it, before the system spends time on writing it to the disk.
fn read_and_remove(path: &Path) -> Vec<u8> {
    let bytes = fs::read(path).expect("the program wrote the file");
    fs::remove_file(path).expect("this run created the file");
    bytes
}

fn read_and_remove_text(path: &Path) -> String {
    String::from_utf8(read_and_remove(path)).expect("the program wrote text")
}
