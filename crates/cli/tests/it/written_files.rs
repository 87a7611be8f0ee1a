//! The files that commands write.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::run::{BINARY, Run, seesaw};

#[test]
fn a_write_that_fails_keeps_the_old_file_and_leaves_nothing_behind() {
    for (args, name) in [
        (
            "forms 8 --order auto --certificate proof.json",
            "proof.json",
        ),
        ("worksheet --seed 1 -o sheet.html", "sheet.html"),
        ("man .", "seesaw-solve.1"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), "the old file").unwrap();
        // A limit on the size of a file cuts a write short, as a full disk does.
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {args}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, BINARY]).current_dir(&folder);
        Run::from(shell.output().unwrap()).refused("too large");
        assert_eq!(
            fs::read_to_string(folder.path().join(name)).unwrap(),
            "the old file"
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "{args}");
    }
}

#[test]
fn a_file_keeps_its_links_and_its_permissions_and_a_device_is_written_to() {
    let folder = tempfile::tempdir().unwrap();
    let (sheet, link) = (
        folder.path().join("sheet.html"),
        folder.path().join("link.html"),
    );
    fs::write(&sheet, "the old file").unwrap();
    fs::set_permissions(&sheet, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&sheet, &link).unwrap();

    assert_eq!(
        seesaw(&format!("worksheet --seed 1 -o '{}'", link.display())).status,
        0
    );
    assert!(link.is_symlink());
    assert_eq!(
        fs::metadata(&sheet).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert_eq!(
        fs::read_to_string(sheet).unwrap(),
        seesaw("worksheet --seed 1 -o /dev/stdout").out
    );
}
