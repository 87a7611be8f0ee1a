//! A damaged checkpoint gives an error or the true result. One that is forged, with good checksums,
//! may give anything but a panic.
//!
//! An input names a job, a record of its real checkpoint, and bytes to splice into that record.
#![no_main]

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use seesaw_swap::explore::survey::Survey;
use seesaw_swap::job::Progress;
use seesaw_swap::{Job, Result, Rule, census, classes};

/// The bytes of a record before its body, and after it.
const HEADER: usize = 20;
const CHECKSUM: usize = 4;

static JOB: LazyLock<Job> = LazyLock::new(|| Job::new().with_threads(1));
static SAMPLES: LazyLock<[Sample; 3]> = LazyLock::new(|| [0, 1, 2].map(Sample::new));

/// Runs job number `kind`. A first run stops part of the way.
fn run(kind: usize, folder: &Path, first: bool) -> Result<String> {
    let (job, rule) = (
        JOB.clone().with_checkpoint(folder),
        "123=132 adjacent".parse::<Rule>()?,
    );
    Ok(match kind {
        0 => {
            let job = job.with_cancel_flag(Default::default());
            let stopper = job.clone();
            let job = job.with_progress(move |news| {
                if first
                    && matches!(news, Progress::Step { stage, .. } if stage.ends_with("distance 3"))
                {
                    stopper.cancel();
                }
            });
            format!(
                "{:?}",
                census::Request::new(5, &Rule::seesaw())
                    .farthest(3)
                    .run(&job)?
            )
        }
        1 => format!(
            "{:?}",
            classes::Request::new(3..=if first { 5 } else { 6 }, &rule).run(&job)?
        ),
        _ => format!("{:?}", Survey::new(1..=5, [rule]).run(&job)?),
    })
}

struct Sample {
    records: Vec<(String, Vec<u8>)>,
    description: String,
    result: String,
}

impl Sample {
    fn new(kind: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        run(kind, folder.path(), true).ok();
        let files = fs::read_dir(folder.path())
            .unwrap()
            .flatten()
            .filter(|file| file.file_name() != "lock");
        let mut records: Vec<_> = files
            .map(|file| {
                (
                    file.file_name().into_string().unwrap(),
                    fs::read(file.path()).unwrap(),
                )
            })
            .collect();
        records.sort();
        let job = fs::read(folder.path().join("job")).unwrap();
        let description = serde_json::from_slice(&job[HEADER..job.len() - CHECKSUM]).unwrap();
        Self {
            records,
            description,
            result: run(kind, folder.path(), false).unwrap(),
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: (u8, u8, bool, u16, u8, &[u8])| {
    let (kind, record, forged, at, cut, splice) = input;
    let (kind, folder) = (usize::from(kind % 3), tempfile::tempdir().unwrap());
    let Sample {
        records,
        description,
        result,
    } = &SAMPLES[kind];
    records
        .iter()
        .for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());

    let (name, mut bytes) = records[usize::from(record) % records.len()].clone();
    let end = bytes.len() - if forged { CHECKSUM } else { 0 };
    let at = usize::from(at) % end;
    bytes.splice(at..end.min(at + usize::from(cut)), splice.iter().copied());
    if forged {
        bytes.truncate(bytes.len() - CHECKSUM);
        let owner = if name == "job" { "" } else { description };
        bytes.extend(
            crc32fast::hash(&[owner.as_bytes(), name.as_bytes(), &bytes].concat()).to_le_bytes(),
        );
    }
    fs::write(folder.path().join(name), bytes).unwrap();

    if let Ok(found) = run(kind, folder.path(), false) {
        assert!(forged || found == *result);
    }
});
