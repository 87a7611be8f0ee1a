//! Checkpoints on the disks of clusters and of desktops.

use std::fs;

use crate::run::seesaw;

#[test]
fn what_a_system_puts_into_a_folder_leaves_it_empty() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("lost+found")).unwrap();
    fs::write(folder.path().join(".DS_Store"), "a Mac's").unwrap();
    let run = seesaw(&format!(
        "census 7 --checkpoint '{}'",
        folder.path().display()
    ));
    assert_eq!(run.out, seesaw("census 7").out);
    assert_eq!(
        fs::read(folder.path().join(".DS_Store")).unwrap(),
        b"a Mac's"
    );
}

#[test]
fn scores_come_back_from_a_checkpoint_to_the_last_digit() {
    let folder = tempfile::tempdir().unwrap();
    let args = format!(
        "survey 6 --games --family threes --format json --checkpoint '{}'",
        folder.path().display()
    );
    let first = seesaw(&args);
    assert!(first.json().len() > 100);
    assert_eq!(seesaw(&args).out, first.out);
}

#[test]
fn a_folder_that_the_first_release_has_locked_is_in_use() {
    let folder = tempfile::tempdir().unwrap();
    let lock = fs::File::create(folder.path().join("lock")).unwrap();
    lock.lock().unwrap();
    let args = format!("census 7 --checkpoint '{}'", folder.path().display());
    seesaw(&args).refused("another run is using");
}

/// A Mac is refused its full flush on SMB, and is then granted a plain one.
#[test]
#[ignore = "needs strace"]
fn a_file_whose_first_flush_is_unsupported_is_flushed_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut strace = std::process::Command::new("strace");
    strace.args(["-f", "-qq", "-o", "/dev/null"]);
    strace.args(["--inject", "fsync:error=EOPNOTSUPP:when=1+2"]);
    strace.args([crate::run::BINARY, "census", "6", "--checkpoint"]);
    strace.arg(folder.path());
    let run = crate::run::Run::from(strace.output().unwrap());
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

/// The command calls `fcntl` without the C library, so it is the kernel that must refuse it, and strace can
/// arrange that.
#[test]
#[ignore = "needs strace"]
fn a_disk_without_locks_or_flushing_is_named_once_and_used() {
    for (injection, warning) in [
        ("fcntl:error=ENOSYS", "has no locks"),
        ("fsync:error=EINVAL", "cannot flush a folder"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut strace = std::process::Command::new("strace");
        strace.args(["-f", "-qq", "-o", "/dev/null", "--inject", injection]);
        // Only the calls on these files are made to fail.
        for path in ["5-cards", "5-cards/lock", "6-cards", "6-cards/lock"] {
            strace.arg("-P").arg(folder.path().join(path));
        }
        strace
            .args([crate::run::BINARY, "census", "5..6", "--checkpoint"])
            .arg(folder.path());
        let run = crate::run::Run::from(strace.output().unwrap());
        assert_eq!(
            (run.status, &run.out),
            (0, &seesaw("census 5..6").out),
            "{run:?}"
        );
        assert_eq!(run.err.matches(warning).count(), 1, "{run:?}");
    }
}
