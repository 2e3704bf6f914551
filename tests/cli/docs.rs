//! Runs the examples in the docs and in `--help`.

#![cfg(unix)]

use crate::*;
use std::env;
use std::path::Path;

const PROJECT_ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn create_empty_directory(name: &str) -> PathBuf {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&directory);
    fs::create_dir_all(&directory).unwrap();
    directory
}

/// Runs `command` in bash, and returns its exit status and its interleaved stdout and stderr. A
/// pipeline fails if any of its commands does.
fn run_shell(directory: &Path, command: &str) -> (i32, String) {
    let binary_directory = Path::new(EIGHT_PATH).parent().unwrap();
    let script = format!("exec 2>&1; {}", command.replace("cargo run --release --", "eight"));
    let output = Command::new("bash")
        .args(["-o", "pipefail", "-c", &script])
        .env("PATH", format!("{}:{}", binary_directory.display(), env::var("PATH").unwrap()))
        .env_remove("COLUMNS")
        .current_dir(directory)
        .output()
        .unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// Runs the examples in the `console` blocks of `page`. Returns how many ran, and a message for
/// each that failed.
///
/// Each `$` line is followed by its output. It must exit with status 0, unless it ends with a
/// comment such as `# exit status 1`. `cat` of a file that does not exist creates the file, with the
/// contents that are shown.
fn run_console_examples(page: &str, directory: &Path) -> (usize, Vec<String>) {
    let blocks = page.split("```console").skip(1).map(|text| text.split_once("\n```").unwrap().0);
    let mut example_count = 0;
    let mut failures = Vec::new();
    for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
        let (command, expected_output) = example.split_once('\n').unwrap_or((example, ""));
        if command == "cargo test" {
            continue;
        }
        if let Some(name) = command.strip_prefix("cat ")
            && !directory.join(name).exists()
        {
            fs::write(directory.join(name), join_lines([expected_output])).unwrap();
            continue;
        }
        let expected_status = match command.rsplit_once("# exit status ") {
            Some((_, status)) => status.parse().unwrap(),
            None => 0,
        };
        let (status, output) = run_shell(directory, command);
        if status != expected_status {
            failures.push(format!("{command}\nexpected status {expected_status}, found {status}"));
        }
        if output.trim_end() != expected_output {
            failures.push(format!("{command}\nexpected:\n{expected_output}\nfound:\n{output}"));
        }
        example_count += 1;
    }
    (example_count, failures)
}

#[test]
fn console_blocks_show_the_real_output_and_exit_status() {
    let entries = fs::read_dir(format!("{PROJECT_ROOT}/docs")).unwrap();
    let pages = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([Path::new(PROJECT_ROOT).join("README.md")]);
    let mut total_count = 0;
    let mut report = String::new();
    for path in pages {
        let page = fs::read_to_string(&path).unwrap();
        let (example_count, failures) =
            run_console_examples(&page, &create_empty_directory("docs"));
        total_count += example_count;
        for failure in failures {
            report += &format!("{}: {failure}\n\n", path.display());
        }
    }
    assert!(report.is_empty(), "{report}");
    assert!(total_count >= 40, "found only {total_count} examples");
}

#[test]
fn a_wrong_status_or_output_fails_an_example() {
    let directory = create_empty_directory("wrong-examples");
    for (example, expected_failure_count) in [
        ("eight x13425786\nrdrd", 0),
        ("eight x13425786\nrdrr", 1),
        ("eight x13425786  # exit status 1\nrdrd", 1),
        ("eight 11345678x 2> errors.txt | cat\ninvalid", 1),
        ("eight 11345678x 2> errors.txt  # exit status 2\ninvalid", 0),
    ] {
        let page = format!("```console\n$ {example}\n```\n");
        let (example_count, failures) = run_console_examples(&page, &directory);
        assert_eq!((example_count, failures.len()), (1, expected_failure_count), "{example}");
    }
}

#[test]
fn each_help_ends_with_an_example_that_succeeds() {
    let directory = create_empty_directory("help");
    let commands =
        split_words("solve distance hint check audit scramble show stats export completions");
    for command in commands.into_iter().chain([""]) {
        let help = run_expecting_success(&split_words(&format!("{command} --help")), "");
        let example = help.lines().last().unwrap().trim();
        assert!(example.starts_with("eight "), "{help}");
        assert!(command == "solve" || example.contains(command), "{help}");
        let (status, output) = run_shell(&directory, example);
        assert_eq!(status, 0, "{example}\n{output}");
    }
}

#[test]
fn the_svg_in_the_docs_is_current() {
    let expected = fs::read_to_string(format!("{PROJECT_ROOT}/docs/solution.svg")).unwrap();
    let args = ["show", "--svg", "--notation", "words", "413725x86"];
    assert_eq!(run_expecting_success(&args, ""), expected);
}
