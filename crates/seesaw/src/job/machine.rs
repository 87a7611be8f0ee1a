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

    use crate::job::linux_limits::room_under_limits;

    /// The bytes that can be used without swapping, and within the limits of the process and its groups.
    pub fn available_memory() -> u64 {
        let limits = [free_memory(), room_under_limits(super::cores())];
        limits.into_iter().flatten().min().unwrap_or(u64::MAX)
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
