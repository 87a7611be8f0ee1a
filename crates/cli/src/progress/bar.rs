//! The progress bar on a terminal.

use std::io::IsTerminal;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// No bar shows until this long after the start, or after the last line. So quick work shows none, and a
/// program that results are piped to has time to print them.
const QUIET: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

struct State {
    bar: Option<ProgressBar>,
    quiet_since: Instant,
}

impl State {
    fn lock() -> MutexGuard<'static, Self> {
        static STATE: LazyLock<Mutex<State>> = LazyLock::new(|| {
            Mutex::new(State {
                bar: None,
                quiet_since: Instant::now(),
            })
        });
        STATE.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Draws the bar, once the quiet time is over.
    fn tick(&self) {
        let Some(bar) = &self.bar else {
            return;
        };
        if self.quiet_since.elapsed() <= QUIET {
            return;
        }
        if bar.is_hidden() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.tick();
    }
}

/// Whether a bar is shown. The first use of this starts the thread that draws it.
pub static IS_SHOWN: LazyLock<bool> = LazyLock::new(|| {
    if !std::io::stderr().is_terminal() {
        return false;
    }
    std::thread::Builder::new().spawn(keep_ticking).is_ok()
});

/// Keeps the bar's clock running when no step moves it.
fn keep_ticking() {
    loop {
        std::thread::sleep(TICK);
        State::lock().tick();
    }
}

/// Moves the bar.
pub fn step(stage: &str, done: u64, total: u64) {
    let mut state = State::lock();
    if let Some(old) = state.bar.take_if(|bar| bar.message() != stage) {
        old.finish_and_clear();
    }
    let is_new = state.bar.is_none();
    let bar = state.bar.get_or_insert_with(|| new_bar(stage, total));
    bar.update(|shown| {
        shown.set_len(total);
        shown.set_pos(done);
    });
    if is_new {
        state.tick();
    }
}

fn new_bar(stage: &str, total: u64) -> ProgressBar {
    let template = if total == 0 {
        "{msg}: {human_pos}"
    } else {
        "{msg} {wide_bar} {percent:>3}% {elapsed:>3}"
    };
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    ProgressBar::hidden()
        .with_style(style)
        .with_message(stage.to_owned())
}

/// Takes the bar off the screen until the next step, so that a line can be printed.
pub fn clear() {
    let mut state = State::lock();
    state.quiet_since = Instant::now();
    if let Some(bar) = state.bar.take() {
        bar.finish_and_clear();
    }
}
