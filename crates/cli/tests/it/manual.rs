//! The manual: the examples in the docs, the help, the man pages and the completions.

use crate::run::{BINARY, seesaw};

#[test]
fn the_examples_in_the_docs_print_what_they_show() {
    let binary = std::path::Path::new(BINARY);
    trycmd::TestCases::new()
        .register_bin("seesaw", binary)
        .case("../../README.md")
        .case("../../docs/*.md");
}

fn commands() -> Vec<String> {
    let help = seesaw("--help").out;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names
        .filter(|name| !["", "help"].contains(name))
        .map(str::to_owned)
        .collect()
}

#[test]
fn every_command_has_an_example_a_man_page_and_completions() {
    let (folder, completions) = (tempfile::tempdir().unwrap(), seesaw("completions zsh").out);
    assert_eq!(
        seesaw(&format!("man '{}'", folder.path().display())).status,
        0
    );
    assert!(seesaw("man").out.contains(".TH seesaw 1"));
    assert!(commands().contains(&"prove".to_owned()));
    for command in commands() {
        let help = seesaw(&format!("{command} --help")).out;
        let examples = help
            .split_once("\nExample")
            .map_or("", |(_, examples)| examples);
        assert!(
            examples.contains(&format!("seesaw {command}")),
            "{command} has no example"
        );
        assert!(folder.path().join(format!("seesaw-{command}.1")).is_file());
        assert!(completions.contains(&format!("'{command}:")));
    }
}

#[test]
fn a_newcomers_slip_is_shown_the_way_out() {
    for (args, way_out) in [
        ("solve Cargo.toml", "--file"),
        ("check Cargo.toml", "--file"),
        (
            "classes 5 --rule 123=321 adjacent",
            "--rule '123=321 adjacent'",
        ),
        ("classes 5 --rule '123=132 adjacent,213=231'", "one setting"),
        ("classes 314652", "a hand goes after a flag"),
        ("forms 1..5", "one number of cards"),
        ("worksheet --output sheet.pdf", "from a browser"),
    ] {
        seesaw(args).refused(way_out);
    }
    let fish = seesaw("completions fish").out;
    let offers_files = |flag: &str| {
        fish.lines()
            .filter(|line| line.contains(flag))
            .any(|line| !line.ends_with(" -f"))
    };
    assert_eq!(
        (offers_files(" -l rule "), offers_files(" -l file ")),
        (false, true)
    );
}
