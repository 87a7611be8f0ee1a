//! The manual: the examples in the docs, the help, the man pages and the completions.

use crate::run::{BINARY, commands, seesaw};

#[test]
fn the_examples_in_the_docs_print_what_they_show() {
    let binary = std::path::Path::new(BINARY);
    trycmd::TestCases::new()
        .register_bin("seesaw", binary)
        .env("SEESAW_PROGRESS", "0")
        .case("../../README.md")
        .case("../../docs/*.md");
}

#[test]
fn every_command_has_an_example_a_man_page_and_completions() {
    let folder = tempfile::tempdir().unwrap();
    let man_pages = seesaw(&format!("man '{}'", folder.path().display()));
    assert_eq!(man_pages.status, 0);
    seesaw("man").printed(".TH seesaw 1");

    let completions = seesaw("completions zsh");
    let commands = commands();
    assert!(commands.contains(&"prove".to_owned()));
    for command in commands {
        let help = seesaw(&format!("{command} --help")).out;
        let Some((_, examples)) = help.split_once("\nExample") else {
            panic!("{command} has no example");
        };
        assert!(
            examples.contains(&format!("seesaw {command}")),
            "{examples}"
        );
        assert!(folder.path().join(format!("seesaw-{command}.1")).is_file());
        completions.printed(&format!("'{command}:"));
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
}

#[test]
fn only_flags_that_take_a_file_complete_to_files() {
    let fish = seesaw("completions fish").out;
    // In fish, a closing -f turns the completion of file names off.
    let offers_files = |flag: &str| {
        fish.lines()
            .any(|line| line.contains(flag) && !line.ends_with(" -f"))
    };
    assert!(offers_files(" -l file "));
    assert!(!offers_files(" -l rule "));
}
