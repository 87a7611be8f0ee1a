//! Answering the page's questions, a few at a time and each within a time limit.

use std::sync::Arc;
use std::time::Duration;

use seesaw_swap::Job;
use tokio::sync::Semaphore;

use super::response::Refusal;

/// The most questions that are worked on at once. Others wait for their turn.
const MAX_AT_ONCE: usize = 16;
/// The longest that the work on one question may take.
const MAX_WORK_TIME: Duration = Duration::from_secs(10);

/// The page's request function. Clones share one limit on the questions in progress.
#[derive(Clone)]
pub struct Engine {
    job: Job,
    turns: Arc<Semaphore>,
}

impl Engine {
    pub fn new() -> Self {
        Self {
            job: Job::new().with_threads(1),
            turns: Arc::new(Semaphore::new(MAX_AT_ONCE)),
        }
    }

    /// Answers on a thread of its own, which is told to stop when its time is up.
    pub async fn answer(&self, question: String) -> Result<String, Refusal> {
        let turn = Arc::clone(&self.turns).acquire_owned().await;
        let turn = turn.map_err(|_| Refusal::EngineFailed)?;

        // A job's own time limit starts afresh for each search, and one question may need many.
        let job = self.job.clone().with_cancel_flag(Arc::default());
        let timer = tokio::spawn(cancel_when_time_is_up(job.clone()));
        let work = tokio::task::spawn_blocking(move || {
            let reply = seesaw_page::answer(&question, &job);
            timer.abort();
            drop(turn);
            reply
        });
        work.await.map_err(|_| Refusal::EngineFailed)
    }
}

async fn cancel_when_time_is_up(job: Job) {
    tokio::time::sleep(MAX_WORK_TIME).await;
    job.cancel();
}
