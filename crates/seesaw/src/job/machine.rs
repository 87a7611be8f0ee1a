//! What this machine offers to a job.

pub(super) use platform::{available_memory, clock, free_space};

/// Gives the time since some fixed moment.
pub(super) type Clock = dyn Fn() -> std::time::Duration + Send + Sync;

pub(super) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[cfg(target_family = "wasm")]
mod platform {
    use std::sync::Arc;

    pub fn available_memory() -> u64 {
        256 << 20
    }

    pub fn free_space(_: &std::path::Path) -> u64 {
        0
    }

    pub fn clock() -> Arc<super::Clock> {
        Arc::new(|| std::time::Duration::ZERO)
    }
}

#[cfg(not(target_family = "wasm"))]
mod platform {
    use std::path::Path;
    use std::sync::Arc;
    use std::time::Instant;

    #[cfg(target_os = "linux")]
    use crate::job::linux_limits::{room_in_groups, room_in_process};

    /// The bytes that can be used without swapping, and within the limits of the process and its groups.
    pub fn available_memory() -> u64 {
        #[cfg(target_os = "linux")]
        let (in_groups, in_process) = (room_in_groups(), room_in_process(super::cores()));
        #[cfg(not(target_os = "linux"))]
        let (in_groups, in_process) = (None, None);
        budget([free_memory(), in_groups], in_process)
    }

    /// A fifth of the `shared` memory is left to other programs. A limit on the process has its own margin.
    fn budget(shared: [Option<u64>; 2], in_process: Option<u64>) -> u64 {
        let shares = shared.into_iter().flatten().map(|bytes| bytes / 5 * 4);
        shares.chain(in_process).min().unwrap_or(u64::MAX)
    }

    #[test]
    fn a_fifth_of_what_others_share_is_left_to_them() {
        assert_eq!(budget([Some(1000), None], None), 800);
        assert_eq!(budget([Some(1000), Some(500)], Some(450)), 400);
        assert_eq!(budget([Some(1000), None], Some(300)), 300);
    }

    /// The memory that no program is using, if the system will say.
    fn free_memory() -> Option<u64> {
        let mut system = sysinfo::System::new();
        system.refresh_memory();
        // On macOS, what sysinfo calls available includes the pages that other programs are working in.
        let bytes = if cfg!(target_os = "macos") {
            system.total_memory().saturating_sub(system.used_memory())
        } else {
            system.available_memory()
        };
        if bytes == 0 { None } else { Some(bytes) }
    }

    /// The bytes that can still be written under `folder`, or no limit where the system will not say.
    pub fn free_space(folder: &Path) -> u64 {
        fs4::available_space(folder).unwrap_or(u64::MAX)
    }

    pub fn clock() -> Arc<super::Clock> {
        let start = Instant::now();
        Arc::new(move || start.elapsed())
    }
}
