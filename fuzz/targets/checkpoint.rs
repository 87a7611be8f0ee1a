//! A damaged checkpoint gives an error or the true result. One that is forged, with good checksums,
//! may give anything but a panic.
//!
//! An input names a job, a record of its real checkpoint, and bytes to splice into that record.
#![no_main]

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use seesaw_swap::explore::diameter::diameter;
use seesaw_swap::explore::survey::Survey;
use seesaw_swap::job::Progress;
use seesaw_swap::{Job, Result, Rule, census, classes};
use tempfile::TempDir;

/// The bytes of a record before its body.
const HEADER: usize = 20;

/// The bytes of a record after its body.
const CHECKSUM: usize = size_of::<u32>();

static JOB: LazyLock<Job> = LazyLock::new(|| Job::new().with_threads(1));

static SAMPLES: LazyLock<[Sample; 4]> =
    LazyLock::new(|| [Work::Census, Work::Classes, Work::Survey, Work::Diameter].map(Sample::new));

/// The kinds of work that keep a checkpoint.
#[derive(Clone, Copy)]
enum Work {
    Census,
    Classes,
    Survey,
    Diameter,
}

impl Work {
    /// Leaves a checkpoint in `folder`. All but that of a survey are from part of the way.
    fn begin(self, folder: &Path) {
        let job = JOB.clone().with_checkpoint(folder);
        match self {
            Self::Census => {
                census_of_five(&cancelled_at_distance_three(job)).unwrap_err();
            }
            Self::Classes => {
                classes_up_to(5, &job).unwrap();
            }
            Self::Survey => {
                survey_of_one_rule(&job).unwrap();
            }
            Self::Diameter => {
                // So small a diameter cannot be stopped between its one search and its end.
                let stored = Path::new(env!("CARGO_MANIFEST_DIR"))
                    .join("../crates/cli/tests/it/samples/diameter-begun-1");
                for name in ["job", "search-1"] {
                    fs::copy(stored.join(name), folder.join(name)).unwrap();
                }
            }
        }
    }

    /// Goes on from the checkpoint in `folder`, and returns the result as text.
    fn finish(self, folder: &Path) -> Result<String> {
        let job = JOB.clone().with_checkpoint(folder);
        match self {
            Self::Census => census_of_five(&job),
            Self::Classes => classes_up_to(6, &job),
            Self::Survey => survey_of_one_rule(&job),
            Self::Diameter => diameter_of_four(&job),
        }
    }
}

fn cancelled_at_distance_three(job: Job) -> Job {
    // The job gets a flag of its own, so that later runs are not cancelled with it.
    let job = job.with_cancel_flag(Default::default());
    let handle = job.clone();
    job.with_progress(move |progress| {
        if let Progress::Step { stage, .. } = progress
            && stage.ends_with("distance 3")
        {
            handle.cancel();
        }
    })
}

fn census_of_five(job: &Job) -> Result<String> {
    let request = census::Request::new(5, &Rule::seesaw()).farthest(3);
    Ok(format!("{:?}", request.run(job)?))
}

fn classes_up_to(n: usize, job: &Job) -> Result<String> {
    let request = classes::Request::new(3..=n, &"123=132 adjacent".parse()?);
    Ok(format!("{:?}", request.run(job)?))
}

fn survey_of_one_rule(job: &Job) -> Result<String> {
    let survey = Survey::new(1..=5, ["123=132 adjacent".parse()?]);
    Ok(format!("{:?}", survey.run(job)?))
}

fn diameter_of_four(job: &Job) -> Result<String> {
    Ok(format!("{:?}", diameter(4, &"12=21".parse()?, job)?))
}

#[derive(Clone)]
struct Record {
    name: String,
    bytes: Vec<u8>,
}

/// A real checkpoint, and the result of going on from it.
struct Sample {
    work: Work,
    /// In the order of their names.
    records: Vec<Record>,
    /// The text by which the checkpoint recognises its work.
    description: String,
    result: String,
}

impl Sample {
    fn new(work: Work) -> Self {
        let folder = tempfile::tempdir().unwrap();
        work.begin(folder.path());

        let mut records = Vec::new();
        for file in fs::read_dir(folder.path()).unwrap() {
            let file = file.unwrap();
            let name = file.file_name().into_string().unwrap();
            if name != "lock" {
                let bytes = fs::read(file.path()).unwrap();
                records.push(Record { name, bytes });
            }
        }
        records.sort_by_key(|record| record.name.clone());

        let job_record = fs::read(folder.path().join("job")).unwrap();
        let body = &job_record[HEADER..job_record.len() - CHECKSUM];
        Self {
            work,
            records,
            description: serde_json::from_slice(body).unwrap(),
            result: work.finish(folder.path()).unwrap(),
        }
    }

    /// Ends a record with the checksum that the library would give it.
    fn add_checksum(&self, record: &mut Record) {
        let mut checksum = crc32fast::Hasher::new();
        // The record that holds the description is the only one whose checksum does not depend on it.
        if record.name != "job" {
            checksum.update(self.description.as_bytes());
        }
        checksum.update(record.name.as_bytes());
        checksum.update(&record.bytes);
        record.bytes.extend(checksum.finalize().to_le_bytes());
    }

    /// A copy of the checkpoint in which one record is replaced.
    fn folder_with(&self, changed: &Record) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        for record in self.records.iter().chain([changed]) {
            fs::write(folder.path().join(&record.name), &record.bytes).unwrap();
        }
        folder
    }
}

libfuzzer_sys::fuzz_target!(|input: (u8, u8, bool, u16, u8, &[u8])| {
    let (sample, record, is_forged, start, removed, inserted) = input;
    let sample = &SAMPLES[usize::from(sample) % SAMPLES.len()];
    let mut record = sample.records[usize::from(record) % sample.records.len()].clone();

    if is_forged {
        record.bytes.truncate(record.bytes.len() - CHECKSUM);
    }
    let start = usize::from(start) % record.bytes.len();
    let end = record.bytes.len().min(start + usize::from(removed));
    record.bytes.splice(start..end, inserted.iter().copied());
    if is_forged {
        sample.add_checksum(&mut record);
    }

    let folder = sample.folder_with(&record);
    if let Ok(found) = sample.work.finish(folder.path()) {
        assert!(is_forged || found == sample.result);
    }
});
