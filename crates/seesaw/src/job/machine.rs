//! What this machine offers to a job.

pub(super) use platform::{available_memory, clock, free_space};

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

    pub fn clock() -> Arc<crate::job::Clock> {
        Arc::new(|| std::time::Duration::ZERO)
    }
}

#[cfg(not(target_family = "wasm"))]
mod platform {
    use std::path::Path;
    use std::sync::Arc;
    use std::time::Instant;

    /// The bytes that can be used without swapping, and within the limits of the process and its groups.
    pub fn available_memory() -> u64 {
        let mut system = sysinfo::System::new();
        system.refresh_memory();
        let free = Some(system.available_memory())
            .filter(|&bytes| bytes > 0)
            .unwrap_or(u64::MAX);
        let groups = std::fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
        let limits = [
            group_room(Path::new("/sys/fs/cgroup"), &groups),
            address_space(),
        ];
        limits.into_iter().flatten().fold(free, u64::min)
    }

    /// What `ulimit -v` allows, which is how some schedulers hold a job to its memory.
    fn address_space() -> Option<u64> {
        let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
        limits
            .split_once("Max address space")?
            .1
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    }

    /// The least room under the limits of this process's control groups and of their ancestors.
    ///
    /// `sysinfo` reads the root group alone, which is a container's but not a Slurm job's, and it counts
    /// the page cache as used.
    fn group_room(root: &Path, groups: &str) -> Option<u64> {
        let room_in = |folder: &Path, limit: &str, used: &str| {
            let read = |name| std::fs::read_to_string(folder.join(name)).ok();
            let limit: u64 = read(limit)?.trim().parse().ok()?;
            let stats = read("memory.stat").unwrap_or_default();
            let used = stats
                .lines()
                .find_map(|line| line.strip_prefix(used)?.parse().ok());
            Some(limit.saturating_sub(used.unwrap_or(0)))
        };
        let room_of = |line: &str| {
            let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
            let (mount, limit, used) = match controllers {
                "" => (root.to_owned(), "memory.max", "anon "),
                "memory" => (root.join("memory"), "memory.limit_in_bytes", "total_rss "),
                _ => return None,
            };
            Path::new(group)
                .ancestors()
                .filter_map(|group| room_in(&mount.join(group), limit, used))
                .min()
        };
        groups.lines().filter_map(room_of).min()
    }

    /// The bytes that can still be written under `folder`, or no limit where the system will not say.
    pub fn free_space(folder: &Path) -> u64 {
        fs4::available_space(folder).unwrap_or(u64::MAX)
    }

    pub fn clock() -> Arc<crate::job::Clock> {
        let start = Instant::now();
        Arc::new(move || start.elapsed())
    }

    #[test]
    fn the_tightest_control_group_sets_the_limit() {
        let root = tempfile::tempdir().unwrap();
        let write = |name: &str, text: &str| std::fs::write(root.path().join(name), text).unwrap();
        std::fs::create_dir_all(root.path().join("slurm/step")).unwrap();
        write("slurm/step/memory.max", "max\n");
        assert_eq!(group_room(root.path(), "0::/slurm/step\n"), None);
        write("memory.max", "9000\n");
        write("slurm/memory.max", "5000\n");
        write("slurm/memory.stat", "anon 1000\nfile 3000\n");
        assert_eq!(group_room(root.path(), "0::/slurm/step\n"), Some(4000));
        assert_eq!(group_room(root.path(), "0::/\n"), Some(9000));
    }
}
