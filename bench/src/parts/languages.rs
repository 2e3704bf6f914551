//! The C library and the packages, each timed by a driver in its own language.

use crate::cases::Case;
use crate::driver::{self, Check};
use crate::process::{self, Program, get_project_path, get_scratch_path, run_tool};
use crate::table;
use crate::timing::Effort;

struct Call {
    name: &'static str,
    driver: Program,
    check: Check,
    /// The driver that times the loading of its package.
    import: Option<Program>,
}

pub fn run(effort: Effort) {
    let calls = calls();
    let imports = effort.sample_interleaved(9, &calls, |call| {
        Some(driver::time(call.import.as_ref()?, 0, call.check).per_board)
    });
    let [few, many] = [100, 100_000].map(|count| {
        effort.sample_interleaved(9, &calls, |call| {
            Some(driver::time(&call.driver, effort.limit_case_count(count), call.check).per_board)
        })
    });
    table::print_header("Other languages", &["Call", "Loading", "Each of 100", "Each of 100,000"]);
    for (index, call) in calls.iter().enumerate() {
        let cells = [
            table::format_milliseconds(&imports[index]),
            table::format_nanoseconds(&few[index]),
            table::format_nanoseconds(&many[index]),
        ];
        table::print_row(call.name, cells);
    }
}

/// Builds everything that the drivers need. `embed/build` names any tool that is missing.
fn calls() -> Vec<Call> {
    run_tool(&[&get_project_path("embed/build"), &"c", &"npm"]);
    let node = |script| Program::new("node").with([get_project_path(script)]);
    let wasm = node("embed/wasm/timing.js");
    let npm = node("embed/npm/timing.js");
    let c = build_c_driver();
    let python = process::prepare_python("embed/python/timing.py");

    let call = |name, driver: &Program, mode| Call {
        name,
        driver: driver.with([mode]),
        check: Case::accepts,
        import: None,
    };
    let loaded = |name, driver: &Program| Call {
        import: Some(driver.with(["import"])),
        ..call(name, driver, "solve")
    };
    vec![
        call("C: `eight_solve`", &c, "solve"),
        call("C: `eight_solve_small`", &c, "small"),
        loaded("JavaScript: `solve` from `eight.wasm`", &wasm),
        loaded("JavaScript: `solve` from the npm package", &npm),
        loaded("JavaScript: `solve` from `eight-tablebase/small`", &npm.with(["small"])),
        loaded("Python: `solve`", &python),
        Call {
            check: Case::accepts_multi,
            ..call("Python: `solve` with `metric=\"multi\"`", &python, "multi")
        },
        Call {
            check: Case::has_distance,
            ..call("Python: `distances` of a numpy array", &python, "distances")
        },
        Call {
            check: |case, line| case.hint().eq(line.chars()),
            ..call("Python: `find_best_moves` of a numpy array", &python, "best_moves")
        },
        call("Python: the C library through `ctypes`", &python, "ctypes"),
    ]
}

fn build_c_driver() -> Program {
    let program = get_scratch_path("timing");
    run_tool(&[&"cc", &"-O2", &"embed/c/timing.c", &"target/embed/libeight.a", &"-o", &program]);
    Program::new(program)
}
