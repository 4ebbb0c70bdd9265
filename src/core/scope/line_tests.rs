use super::*;

#[test]
fn both_shells_parse_everyday_commands_alike() {
    let lines = [
        ("git  diff HEAD~1 HEAD^ \n", "git|diff|HEAD~1|HEAD^"),
        (
            "git --no-pager log --format='%h %s' -n5",
            "git|log|--format=%h %s|-n5",
        ),
        (
            r#"git "show" 'a$(b);*' 文档.md"#,
            "git|show|a$(b);*|文档.md",
        ),
    ];
    for (line, words) in lines {
        for shell in Shell::ALL {
            assert_eq!(shell.words(line).unwrap().join("|"), words, "{shell:?}");
        }
    }
}

#[test]
fn bash_also_takes_joined_commands_and_any_quoted_text() {
    for (line, written_again) in [
        ("a|b&&c||d;e;", "a | b && c || d; e"),
        (
            "a 2>&1 |\n  b \\\n c > /dev/null",
            "a 2>&1 | b c >/dev/null",
        ),
        (
            r#"a "fix: 修复 (a); b!" "x$" "!b $ \$c""#,
            "a 'fix: 修复 (a); b!' 'x$' '!b $ $c'",
        ),
        ("a \"it's\n\n\tlong\"", "a 'it'\\''s\n\n\tlong'"),
    ] {
        assert_eq!(
            Line::exact(Shell::Bash, line).unwrap().to_string(),
            written_again
        );
    }
}

#[test]
fn any_other_syntax_is_a_flaw() {
    let endings = [
        " &",
        " & b",
        " |& b",
        " &&",
        ";; b",
        " > b",
        " < b",
        " >&2",
        " 3>/dev/null",
        " <<b",
        " <(b)",
        " $(b)",
        " `b`",
        " $B",
        " \"$B\"",
        " \"`b`\"",
        " \"$\\\nB\"",
        " $'b'",
        "\nb",
        "\rb",
        " *",
        " ?",
        " [b]",
        " {b,c}",
        " (b)",
        " ~",
        " b=~",
        " #b",
        " 'b",
        " @{b,c}",
        " !b",
        "\u{a0}b",
        " “b”",
        "; A=1 b",
    ];
    for shell in Shell::ALL {
        let lines = endings.iter().map(|ending| format!("a{ending}"));
        for line in lines.chain(["", ";", "A=1 a", "& a", "'' a"].map(String::from)) {
            assert!(Line::exact(shell, &line).is_none(), "{line:?} in {shell:?}");
        }
    }
    for line in [
        "'a' b",
        "a --% b",
        "a b,c",
        "a 'b’; c; ‘d'",
        "a 'b&c'",
        "a 'b'c",
        "a | b",
        "a 'b\nc'",
    ] {
        assert!(Line::exact(Shell::PowerShell, line).is_none(), "{line:?}");
    }
    assert_eq!(
        Line::parse(Shell::Bash, &"a;".repeat(100)).flaw,
        Some(Flaw::TooLong)
    );
}

#[test]
fn a_command_runs_wherever_an_earlier_cd_could_have_left_it() {
    let root = std::env::temp_dir();
    for (line, folders) in [
        ("cd a && x | y", "a"),
        ("cd a; x", " a"),
        ("cd a || x", ""),
        ("x && cd a && cd ../b && y", "b"),
        ("x || cd a && y", " a"),
    ] {
        let found = Line::exact(Shell::Bash, line)
            .unwrap()
            .folders(&root)
            .pop()
            .unwrap();
        assert_eq!(
            found,
            Vec::from_iter(folders.split(' ').map(|it| root.join(it))),
            "{line}"
        );
    }
}

/// Asserts that the shell runs exactly the parsed commands of every line without a flaw, and changes
/// no file. The lines are made of random pieces that may be special to a shell.
#[cfg(unix)]
fn agrees_with(shell: Shell, program: &str, count: usize) {
    let dir = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        crate::system::disk::replace_quickly(&dir.path().join(name), text.as_bytes(), 0o700)
            .unwrap()
    };
    // A glob that was wrongly accepted would expand to this file.
    write("work/a", "");
    write("log", "#!/bin/sh\nprintf '[%s]' \"$@\" NEXT >> ../ran\n");
    let joined = JOINERS.map(|(sign, _)| format!("{sign} ../log next "));
    let pieces: Vec<_> = r#"a b 1 2 @{ ^{a} 0x1 文 - -- . / : = + % ^ @ # ~ , ' ' " " \ $ ` ! ; & | < > ( ) { } [ ] * ? ’ – 2>&1 /dev/null"#
        .split(' ')
        .chain([" "; 6])
        .chain(["'", "\"", "\"", "a", "\n", "\t", "\"$", "!\"", " 2>&1 ", "2>/dev/null ", "&>/dev/null "])
        .chain(joined.iter().map(String::as_str))
        .collect();
    let mut state = 16_u64;
    let mut next = move |below: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        (state >> 33) as usize % below
    };
    let (mut script, mut expected) = (String::new(), Vec::new());
    for _ in 0..count {
        let ending: String = (0..=next(9)).map(|_| pieces[next(pieces.len())]).collect();
        let text = format!("../log first {ending}");
        let Some(line) = Line::exact(shell, &text) else {
            continue;
        };
        if line.commands.iter().any(|it| it.words[0] != "../log") {
            continue;
        }
        let (mut ran, mut runs) = (vec![String::new()], true);
        for command in &line.commands {
            runs = if command.joiner == Joiner::Pipe {
                runs
            } else {
                command.joiner != Joiner::Or
            };
            ran.extend(runs.then(|| format!("[{}]", command.words[1..].join("]["))));
        }
        script += &format!("{text}\n\n../log END\n");
        expected.push((ran, text));
    }
    assert!(expected.len() > count / 40);
    write("script.ps1", &script);
    let mut command = std::process::Command::new(program);
    let ran = command
        .arg("../script.ps1")
        .current_dir(dir.path().join("work"))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&ran.stderr), "");
    let logged = std::fs::read_to_string(dir.path().join("ran")).unwrap();
    assert_eq!(logged.matches("[END]").count(), expected.len());
    for (logged, (mut ran, text)) in logged.split("[END][NEXT]").zip(expected) {
        // The commands of a pipeline run side by side.
        let mut logged = Vec::from_iter(logged.split("[NEXT]"));
        logged.sort();
        ran.sort();
        assert_eq!(logged, ran, "{text:?}");
    }
    assert_eq!(dir.path().join("work").read_dir().unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn seeded_lines_agree_with_bash() {
    let rounds = std::env::var("DSH_AGENTS_TEST_ROUNDS").map_or(400, |it| it.parse().unwrap());
    agrees_with(Shell::Bash, "bash", rounds * 20);
}

#[test]
#[cfg(unix)]
#[ignore = "it needs `pwsh` on PATH"]
fn seeded_lines_agree_with_powershell() {
    agrees_with(Shell::PowerShell, "pwsh", 20000);
}
