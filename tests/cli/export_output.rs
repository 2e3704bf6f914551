//! `eight export --output` loses no data and leaves no temporary file.

use crate::*;

#[test]
fn an_existing_file_is_replaced() {
    let path = write_temp_file("exported.csv", "old");
    assert_eq!(run_expecting_success(&["export", "--output", &path], ""), "");
    assert!(
        fs::read_to_string(&path).unwrap() == run_expecting_success(&["export", "-o", "-"], "")
    );
}

#[test]
fn a_missing_directory_is_an_error() {
    let args = ["export", "--output", "no-such-directory/eight.csv"];
    run_expecting_error(&args, "", "cannot write no-such-directory");
}

#[test]
fn the_goal_file_is_not_replaced() {
    let goal = write_temp_file("export-goal.txt", SOLVED_BOARD);
    run_expecting_error(&["export", "--goal-file", &goal, "--output", &goal], "", "goal file");
    assert_eq!(fs::read_to_string(&goal).unwrap(), SOLVED_BOARD);
}

#[cfg(target_os = "linux")]
mod linux {
    use crate::*;

    /// Runs `script` in an empty directory, where `export_to PATH` writes 90,736 bytes. Asserts that
    /// stdout and stderr together equal `expected_lines`.
    #[track_caller]
    fn assert_script_prints(directory_name: &str, script: &str, expected_lines: &[&str]) {
        let directory =
            PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("export").join(directory_name);
        _ = fs::remove_dir_all(&directory);
        fs::create_dir_all(&directory).unwrap();
        let prelude = r#"exec 2>&1; export_to() { "$0" export --format table --output "$1"; }"#;
        let output = Command::new("sh")
            .args(["-c", &format!("{prelude}\n{script}"), EIGHT_PATH])
            .env("LC_ALL", "C")
            .current_dir(directory)
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), join_lines(expected_lines), "{script}");
    }

    #[test]
    fn an_alias_of_stdout_is_written_through_stdout() {
        assert!(run_expecting_success(&["export", "-o", "/dev/stdout"], "").starts_with("rank,"));
        for path in ["link", "log"] {
            let script = format!(
                "ln -s /proc/self/fd/1 link; echo kept >log; export_to {path} >>log; head -1 log; wc -c <log"
            );
            assert_script_prints("stdout", &script, &["kept", "90741"]);
        }
        // Without `O_APPEND`, the export must advance the offset that it shares with the shell.
        let script = "{ echo a; export_to /dev/fd/1; echo b; } >log; wc -c <log";
        assert_script_prints("stdout", script, &["90740"]);
    }

    #[test]
    fn another_open_descriptor_is_appended_to() {
        let script = "echo kept >log; export_to /dev/fd/3 3>>log; export_to /dev/fd/2 2>>log
            head -1 log; wc -c <log";
        assert_script_prints("descriptor", script, &["kept", "181477"]);
    }

    #[test]
    fn a_named_pipe_is_not_replaced() {
        let script =
            "mkfifo pipe; export_to pipe & timeout 300 cat pipe | wc -c; wait; stat -c %F pipe";
        assert_script_prints("pipe", script, &["90736", "fifo"]);
    }

    #[test]
    fn a_chain_of_symlinks_is_preserved() {
        for create_target in [":", "echo old >sub/target"] {
            let script = format!(
                "mkdir sub; {create_target}; ln -s target sub/inner; ln -s sub/inner outer
                export_to outer; readlink outer sub/inner; wc -c <sub/target"
            );
            assert_script_prints("symlinks", &script, &["sub/inner", "target", "90736"]);
        }
    }

    #[test]
    fn a_symlink_loop_or_a_directory_is_an_error() {
        let script = "ln -s loop loop; mkdir directory
            for path in loop directory new/ new/. ''; do export_to \"$path\" 2>/dev/null; echo $?; done
            readlink loop; ls -A . directory";
        let expected =
            ["2", "2", "2", "2", "2", "loop", ".:", "directory", "loop", "", "directory:"];
        assert_script_prints("invalid", script, &expected);
    }

    #[test]
    fn a_read_only_file_is_rejected() {
        let script = "echo kept >file; chmod 444 file; export_to file; echo $?; cat file";
        let expected = ["eight: cannot write file: the file is read-only", "2", "kept"];
        assert_script_prints("read-only", script, &expected);
    }

    #[test]
    fn the_mode_and_the_owner_are_preserved() {
        // Only root can change the owner. For any other user, the test compares that user's own IDs.
        let script = "echo old >file; chmod 640 file; chown 1234:5678 file 2>/dev/null
            owner=$(stat -c %u:%g file); export_to file
            stat -c '%a %s' file; test $owner = $(stat -c %u:%g file); echo $?";
        assert_script_prints("metadata", script, &["640 90736", "0"]);
    }

    #[test]
    fn a_failed_write_preserves_the_old_file() {
        let script = "echo kept >file; (trap '' XFSZ; ulimit -f 10; export_to file 2>/dev/null)
            echo $?; cat file; ls -A";
        assert_script_prints("failed-write", script, &["2", "kept", "file"]);
    }

    /// `SIGXFSZ` kills the process as `SIGTERM` does, but always in the middle of the export.
    #[test]
    fn a_fatal_signal_leaves_no_temporary_file() {
        let script =
            "echo kept >file; (ulimit -c 0; ulimit -f 10; export_to file; kill -l $?) 2>/dev/null
            cat file; ls -A";
        assert_script_prints("signal", script, &["XFSZ", "kept", "file"]);
    }
}
