//! The `knights` command as a user or another program runs it.

#![cfg(not(target_arch = "wasm32"))]
#![cfg(feature = "cli")]

mod support;

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use knight_spirit::{Board, Puzzle};
use serde_json::{Value, json};
use support::{known_census, known_positions, replay};

const PAR_7: &str = "10110/01*11/10111/01001/00000";
const PAR_15: &str = "11111/11010/0001*/01001/00010";

fn spawn(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights"));
    command.args(args.split(' ')).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(args: &str, input: &str) -> (i32, String, String) {
    let mut child = spawn(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn output(args: &str, input: &str) -> String {
    let (status, printed, errors) = run(args, input);
    assert_eq!((status, errors.as_str()), (0, ""), "{args}");
    printed
}

fn objects(args: &str, input: &str) -> Vec<Value> {
    output(args, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The known positions, with these symbols in place of `/` and `*`.
fn known_file(between_rows: &str, gap: &str) -> String {
    let boards: String = known_positions().map(|known| known.board.to_string() + "\n").collect();
    boards.replace('/', between_rows).replace('*', gap)
}

#[test]
fn solve_gives_legal_shortest_solutions_in_order() {
    let printed = output("solve", &known_file("/", "*").repeat(5));
    assert_eq!(printed.lines().count(), 5 * known_positions().count());
    for (line, known) in printed.lines().zip((0..5).flat_map(|_| known_positions())) {
        let moves = line.strip_prefix(&format!("{}\t{}\t", known.board, known.par)).expect(line);
        let moves: Vec<_> = moves
            .split_terminator(' ')
            .map(|text| Puzzle::from(Board::GOAL).parse_move(text).unwrap())
            .collect();
        assert!(moves.len() == usize::from(known.par) && replay(known.board, &moves).is_solved());
    }
}

#[test]
fn solve_answers_in_the_judges_words() {
    let count = known_positions().count();
    let check = |args: &str, gap, answer: fn(u8) -> String| {
        let expected: String = known_positions().map(|known| answer(known.par) + "\n").collect();
        assert_eq!(output(args, &format!("{count}\n{}", known_file("\n", gap))), expected);
    };
    check("solve --format scoi", "*", |par| if par > 15 { "-1".into() } else { par.to_string() });
    check("solve --format scoi --limit 39", "*", |par| par.to_string());
    check("solve --format uva", " ", |par| match par {
        0..=10 => format!("Solvable in {par} move(s)."),
        _ => "Unsolvable in less than 11 move(s).".into(),
    });
}

#[test]
fn a_program_that_writes_one_board_and_waits_gets_its_answer() {
    let rows = PAR_7.replace('/', "\r\n");
    for (args, header, board, answer) in [
        ("solve", "", PAR_7, "\t7\t"),
        ("solve", "", &rows, "\t7\t"),
        ("solve --goal swap", "", "1*1/***/0*0", "\t16\t"),
        ("solve --method misplaced", "", PAR_7, "\t7\t"),
        ("solve --format uva", "3\r\n", &rows, "Solvable in 7"),
        ("analyse --json", "\u{feff}", PAR_7, r#""par":7"#),
    ] {
        let mut child = spawn(args);
        let mut stdin = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        write!(stdin, "{header}").unwrap();
        for _ in 0..3 {
            write!(stdin, "{board}\r\n").unwrap();
            assert!(lines.next().unwrap().unwrap().contains(answer), "{args}");
        }
        drop(stdin);
        assert!(child.wait().unwrap().success(), "{args}");
    }
}

#[test]
fn a_closed_pipe_ends_endless_work_quietly() {
    for args in ["solve", "solve --json", "solve --show", "analyse", "analyse --json"] {
        let mut child = spawn(args);
        let mut stdin = child.stdin.take().unwrap();
        drop(child.stdout.take());
        while writeln!(stdin, "{PAR_7}").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{args}");
    }
}

#[test]
fn answers_before_a_bad_board_are_printed() {
    let answer = output("solve", PAR_7);
    let (status, printed, errors) = run("solve", &format!("{PAR_7}\n\n11111/0\n{PAR_7}\n"));
    assert_eq!((status, &printed), (1, &answer));
    assert_eq!(errors, "error: line 3: row 2 has 1 square, expected 5\n");

    let (status, printed, errors) = run(&format!("solve {PAR_7} Cargo.toml {PAR_7}"), "");
    assert_eq!((status, &printed), (1, &answer));
    assert!(errors.ends_with("to read a file, use --input\n"), "{errors}");
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    for (args, status, part) in [
        ("solve --input no-such-file", 1, "cannot open no-such-file"),
        ("compare 11111", 1, "5 squares, expected 25"),
        ("solve 1*1/*0*/0*1", 1, "with --goal"),
        ("solve 1*1/***/0*0 --method misplaced", 1, "standard puzzle only"),
        ("solve 1*1/***/0*0 --goal swop", 1, "a goal is a position or `swap`"),
        ("solve 1*1/***/0** --goal swap", 1, "other knights"),
        ("analyse 1*1/***/0*0 --goal 0*0/*#*/1*1", 1, "other squares"),
        ("solve --goal swap --method misplaced", 2, "cannot be used with"),
        ("solve --method guess", 2, "branch-and-bound"),
        ("trace 11111", 1, "5 squares, expected 25"),
        ("trace 11111 --method bidirectional", 2, "branch-and-bound"),
        ("trace 11111 --method auto --parity no", 2, "has no switches"),
        ("solve --nodes 5", 2, "--method"),
        ("solve --json --show", 2, "cannot be used with"),
        ("solve 1 --input file", 2, "cannot be used with"),
        ("generate --par 40", 2, "from 0 to 39"),
        ("generate --par 9..3", 2, "3..9"),
    ] {
        let (found, printed, errors) = run(args, "");
        assert_eq!((found, printed.as_str()), (status, ""), "{args}");
        assert!(errors.contains(part), "{args}: {errors}");
    }
}

#[test]
fn json_tells_giving_up_from_having_no_solution() {
    for (flags, outcome) in [("--limit 6", "over limit"), ("-m deepening --nodes 9", "gave up")] {
        let expected = json!({"position": PAR_7, "outcome": outcome, "par": null, "moves": null});
        assert_eq!(objects(&format!("solve --json {flags}"), PAR_7), [expected]);
    }
}

#[test]
fn analyse_gives_the_known_counts_and_best_moves() {
    let reports = objects("analyse --json --solutions 3", &known_file("/", "*"));
    assert_eq!(reports.len(), known_positions().count());
    for (report, known) in reports.iter().zip(known_positions()) {
        let list = |key: &str| report[key].as_array().unwrap().iter();
        assert_eq!(report["position"], known.board.to_string());
        assert!(report["par"] == known.par && report["solutions"] == known.solutions, "{report}");
        let best: BTreeSet<_> = list("best").map(|jump| &jump.as_str().unwrap()[..2]).collect();
        assert!(best.iter().eq(&known.best), "{report}");
        for choice in list("legal") {
            let is_best = best.contains(&choice["move"].as_str().unwrap()[..2]);
            assert_eq!(choice["par"], if is_best { known.par - 1 } else { known.par + 1 });
        }
        assert_eq!(list("steps").count(), usize::from(known.par) + 1);
        assert!(list("steps").all(|step| step["misplaced"].as_u64() <= step["distance"].as_u64()));
        assert_eq!(list("listed").count() as u64, known.solutions.min(3));
    }
}

#[test]
fn compare_runs_every_method_to_the_same_answer() {
    let runs = objects(&format!("compare {PAR_7} --json"), "");
    let solved = &objects("solve --json", PAR_7)[0];
    assert_eq!(runs.len(), 7);
    for run in runs {
        assert_eq!(run["moves"], solved["moves"]);
        let rounds = run["iterations"].as_array().unwrap().iter();
        assert_eq!(run["nodes"], rounds.map(|round| round["nodes"].as_u64().unwrap()).sum::<u64>());
    }
}

#[test]
fn census_gives_the_known_counts() {
    let printed = output("census", "");
    let count = |line: &str| line.split_whitespace().nth(1).unwrap().parse().unwrap();
    let counts: Vec<u32> = printed.lines().skip(1).map(count).collect();
    assert_eq!(counts, [known_census(), vec![67_603_900]].concat());
}

#[test]
fn generate_writes_distinct_boards_of_each_par_easiest_first() {
    let (status, file, note) = run("generate --par 0..39 --count 3 --seed 5 --format uva", "");
    assert_eq!((status, note.as_str()), (0, "note: par 0 has only 1 position\n"));
    let answers = objects("solve --format uva --limit 39 --json", &file);
    let pars = answers.iter().map(|answer| answer["par"].as_u64().unwrap());
    assert!(pars.eq((0..=39).flat_map(|par| [par; 3]).skip(2)));
    let boards: BTreeSet<_> = answers.iter().map(|answer| answer["position"].as_str()).collect();
    assert_eq!(boards.len(), answers.len());
    assert_ne!(output("generate --par 9 --seed 1", ""), output("generate --par 9 --seed 2", ""));
}

#[test]
fn completions_know_the_methods() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(output(&format!("completions {shell}"), "").contains("branch-and-bound"));
    }
}

/// Start, goal, par and number of optimal solutions, from a plain breadth-first search. The deep ones
/// on the 5×5 board are left to the solver's own tests.
fn known_puzzles() -> impl Iterator<Item = [&'static str; 4]> {
    let rows = include_str!("data/puzzles.tsv").lines().skip(1);
    let rows = rows.map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap());
    rows.filter(|[start, _, par, _]: &[&str; 4]| {
        start.len() < PAR_7.len() || par.parse().is_ok_and(|par: u8| par <= 20)
    })
}

#[test]
fn solve_and_analyse_reach_other_goals_on_other_boards() {
    let goals: BTreeSet<_> = known_puzzles().map(|[_, goal, ..]| goal).collect();
    for goal in goals {
        let known: Vec<_> = known_puzzles().filter(|row| row[1] == goal).collect();
        let starts: Vec<_> = known.iter().map(|row| row[0]).collect();
        let printed = output(&format!("solve --goal {goal} {}", starts.join(" ")), "");
        // What `solve` printed is the input here.
        let reports = objects(&format!("analyse --json --goal {goal}"), &printed);
        assert_eq!(reports.len(), known.len());
        for ((line, report), [start, _, par, solutions]) in printed.lines().zip(reports).zip(known)
        {
            let moves = line.strip_prefix(&format!("{start}\t{par}\t")).expect(line);
            let play = |it: Puzzle, jump| it.play(it.parse_move(jump).unwrap()).unwrap();
            let end =
                moves.split_terminator(' ').fold(Puzzle::parse(start, Some(goal)).unwrap(), play);
            assert_eq!(end.is_solved(), par != "unreachable", "{line}");
            assert_eq!(report["par"].as_u64(), par.parse().ok(), "{line}");
            assert_eq!(report["solutions"].to_string(), solutions, "{line}");
        }
    }
}

#[test]
fn a_goal_is_unreachable_or_over_the_limit_in_json() {
    let (start, goal) = ("**1/0*0/**1", "0*0/***/1*1");
    let answers = objects(&format!("solve --json -l 15 -g {goal} {start} 1*1/***/0*0"), "");
    let expected = json!({"position": start, "goal": goal, "outcome": "unreachable", "par": null, "moves": null});
    assert_eq!((&answers[0], &answers[1]["outcome"]), (&expected, &json!("over limit")));
}

#[test]
fn a_puzzle_that_is_too_large_ends_the_run_after_the_answers_before_it() {
    let large = "*11111/111111/111111/000000/000000/000*00";
    for command in ["solve", "analyse"] {
        let (status, printed, errors) = run(&format!("{command} -g swap 1*1/***/0*0 {large}"), "");
        assert_eq!((status, printed), (1, output(&format!("{command} -g swap 1*1/***/0*0"), "")));
        assert!(errors.contains("1,470,171,918,600 arrangements, and the limit is"), "{errors}");
    }
}

#[test]
fn a_count_that_would_wrap_is_said_to_be_more() {
    let args = "analyse --goal swap 111/***/***/***/***/***/***/000";
    assert!(output(args, "").contains("par 26, more than 10000000000000000000 optimal solutions"));
    let report = &objects(&format!("{args} --json"), "")[0];
    assert!(report["solutions"].is_null() && report["solutions_more_than"] == 10_u64.pow(19));
}

#[test]
fn the_kinds_of_a_solutions_moves_add_up_to_its_par() {
    for report in objects("analyse --json", &known_file("/", "*")) {
        let steps = report["steps"].as_array().unwrap();
        let extra = |step: &Value| match step["kind"].as_str().unwrap() {
            "homecoming" => 0,
            "park" => 2,
            _ => 1,
        };
        let strays = steps[0]["misplaced"].as_u64().unwrap();
        assert_eq!(report["par"], strays + steps[1..].iter().map(extra).sum::<u64>());
        let mut legal = report["legal"].as_array().unwrap().iter();
        if let Some(first) = steps.get(1) {
            assert!(legal.any(|it| it["move"] == first["move"] && it["kind"] == first["kind"]));
        }
    }
}

#[test]
fn a_goal_that_was_not_given_is_stated_unless_it_is_the_standard_one() {
    let (status, printed, errors) = run(&format!("solve {PAR_7} *###/**10/01*#/**##"), "");
    let pars: Vec<_> = printed.lines().map(|line| line.split('\t').nth(1).unwrap()).collect();
    assert_eq!((status, pars), (0, vec!["7", "27"]));
    assert_eq!(errors, "note: solving to 0###/***1/01*#/**##\n");
}

#[test]
fn a_limit_may_be_in_the_hundreds() {
    for args in ["solve", "solve -m misplaced", "compare", "trace"] {
        assert_eq!(run(&format!("{args} {PAR_7} --limit 1000"), "").0, 0, "{args}");
    }
    assert!(output(&format!("solve {PAR_7} --limit 257"), "").contains("\t7\t"));
}

/// The nodes of a trace, and its summary.
fn trace(args: &str) -> (Vec<Value>, String) {
    let (status, printed, summary) = run(&format!("trace --json {args}"), "");
    assert_eq!(status, 0, "{args}: {summary}");
    (printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), summary)
}

#[test]
fn a_trace_has_a_line_for_each_node_that_compare_counts_within_one_budget() {
    let deepest = known_positions().last().unwrap().board.to_string();
    for board in [PAR_7, PAR_15, &deepest, &Board::GOAL.to_string()] {
        for compared in objects(&format!("compare {board} --json --nodes 20000"), "") {
            let (method, nodes) = (compared["method"].as_str().unwrap(), &compared["nodes"]);
            assert!(nodes.as_u64().unwrap() <= 20_000, "{compared}");
            assert!(compared["outcome"] != "gave up" || nodes == 20_000, "{compared}");
            if method != "bidirectional" {
                let args = format!("{board} --method {method} --nodes 20000");
                assert_eq!(nodes, trace(&args).0.len(), "{args}");
                assert_eq!(nodes, run(&format!("trace {args}"), "").1.lines().count(), "{args}");
            }
        }
    }
}

#[test]
fn a_trace_of_the_article_plays_as_many_moves_as_its_program() {
    for (board, played) in [(PAR_7, 196), (PAR_15, 4728)] {
        let nodes = trace(&format!("{board} --method article")).0;
        assert_eq!(nodes.iter().filter(|node| !node["move"].is_null()).count(), played);
        let last = nodes.last().unwrap();
        assert!(last["verdict"] == "solved" && last["position"] == Board::GOAL.to_string());
    }
}

#[test]
fn the_switches_turn_one_method_into_another_and_each_matters() {
    let article = [
        "--bound squares",
        "--parity no",
        "--never-back no",
        "--bounds-start no",
        "--order first-article",
    ];
    let with = |switches: &[&str]| trace(&format!("{PAR_7} {}", switches.join(" ")));
    assert_eq!(with(&article), with(&["--method article"]));
    for left_out in article {
        let others: Vec<_> = article.into_iter().filter(|&it| it != left_out).collect();
        assert_ne!(with(&others), with(&article), "{left_out}");
    }
    let falling = ["--strategy branch-and-bound", "--bound squares", "--parity no"];
    assert_eq!(with(&falling), with(&["--method branch-and-bound"]));
}

#[test]
fn a_trace_takes_the_eight_steps_of_a_program() {
    let with = |order| trace(&format!("{PAR_7} --order {order}"));
    assert_eq!(with("-1,-2;-1,2;1,-2;1,2;-2,-1;-2,1;2,-1;2,1"), with("first-article"));
    assert_ne!(with("2,1;-1,2;1,-2;1,2;-2,-1;-2,1;2,-1;-1,-2"), with("first-article"));
}

#[test]
fn a_trace_streams_and_ends_quietly_when_its_reader_leaves() {
    let deepest = known_positions().last().unwrap().board;
    let mut child = spawn(&format!("trace {deepest} --method deepening --nodes {}", u64::MAX));
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(1000).count(), 1000);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn refused_memory_gives_the_answer_or_an_error_that_says_so() {
    let deep = known_positions().filter(|known| known.par == 39).take(3);
    let deep = deep.map(|known| known.board.to_string()).collect::<Vec<_>>().join(" ");
    let mut statuses = BTreeSet::new();
    for args in ["generate --par 24".into(), "census".into(), format!("analyse {deep}")] {
        let expected = output(&args, "");
        for megabytes in [16, 18, 22, 30, 60, 200] {
            let script = format!("set -f; ulimit -v {megabytes}000; exec \"$0\" {args}");
            let mut shell = Command::new("sh");
            let run = shell.args(["-c", &script, env!("CARGO_BIN_EXE_knights")]).output().unwrap();
            let errors = String::from_utf8(run.stderr).unwrap();
            if run.status.success() {
                assert_eq!(run.stdout, expected.as_bytes(), "{script}");
            } else {
                assert!(errors.contains("not enough memory"), "{script}: {errors}");
            }
            statuses.insert(run.status.code());
        }
    }
    assert_eq!(statuses, [Some(0), Some(1)].into());
}
